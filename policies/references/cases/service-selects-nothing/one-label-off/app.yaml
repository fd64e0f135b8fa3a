# In a partial input, a selector that is plainly for a workload beside it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till, role: web}}
  template:
    metadata: {labels: {app: till, role: web}}
    spec:
      containers:
        - name: main
          image: till:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  selector: {matchLabels: {name: ledger}}
  template:
    metadata: {labels: {name: ledger}}
    spec:
      containers:
        - name: main
          image: ledger:1
---
apiVersion: v1
kind: Service
metadata: {name: till}
spec:
  selector: {app: till, role: api} # expect: service-selects-nothing warning "Service till selects `app=till,role=api`"
---
apiVersion: v1
kind: Service
metadata: {name: books}
spec:
  selector: {app: ledger} # expect: service-selects-nothing warning "Service books selects `app=ledger`"
---
apiVersion: v1
kind: Service
metadata: {name: stock}
spec:
  selector: {app: stock, managed-by: hand}
