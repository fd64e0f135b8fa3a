# Every label must match, on the template and in the same namespace.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  labels: {team: sales}
spec:
  template:
    metadata: {labels: {app: till, tier: web}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: books}
spec:
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {app: till, tier: db} # expect: service-selects-nothing warning "Service shop/b selects `app=till,tier=db`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: c, namespace: shop}
spec:
  selector: {team: sales} # expect: service-selects-nothing warning "Service shop/c selects `team=sales`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: d, namespace: shop}
spec:
  selector: {app: ledger} # expect: service-selects-nothing warning "Service shop/d selects `app=ledger`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
