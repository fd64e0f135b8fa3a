apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: URL, value: "http://ledger.shop.svc:8080"}] # expect: no-cluster-dns warning "Deployment shop/a calls `ledger.shop.svc`"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      dnsPolicy: Default
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: DB_HOST, value: ledger}] # expect: no-cluster-dns warning "Deployment shop/b calls `ledger`"
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
  namespace: shop
spec:
  selector: {app: ledger}
  ports: [{port: 80, targetPort: 8080}]
