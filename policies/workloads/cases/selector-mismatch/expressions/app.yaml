# Labels and expressions must all hold.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: in
spec:
  selector: # expect: selector-mismatch error "Deployment in selects `app=till,tier=db`"
    matchLabels: {app: till}
    matchExpressions: [{key: tier, operator: In, values: [db]}]
  template:
    metadata:
      labels: {app: till, tier: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: not-in
spec:
  selector: # expect: selector-mismatch error "Deployment not-in selects `app=till,tier notin (web)`"
    matchLabels: {app: till}
    matchExpressions: [{key: tier, operator: NotIn, values: [web]}]
  template:
    metadata:
      labels: {app: till, tier: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: exists
spec:
  selector: # expect: selector-mismatch error "Deployment exists selects `app=till,zone`"
    matchLabels: {app: till}
    matchExpressions: [{key: zone, operator: Exists}]
  template:
    metadata:
      labels: {app: till, tier: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: does-not-exist
spec:
  selector: # expect: selector-mismatch error "Deployment does-not-exist selects `app=till,!tier`"
    matchLabels: {app: till}
    matchExpressions: [{key: tier, operator: DoesNotExist}]
  template:
    metadata:
      labels: {app: till, tier: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
