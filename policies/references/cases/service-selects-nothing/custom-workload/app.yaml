# `[[workload]]` makes a kind a workload.
apiVersion: example.com/v1
kind: Worker
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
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
  selector: {app: gone} # expect: service-selects-nothing warning "Service shop/b selects `app=gone`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
