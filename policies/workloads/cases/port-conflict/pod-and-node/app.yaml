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
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports: [{containerPort: 8080}]
        - name: exporter
          image: exporter:1
          ports: [{containerPort: 8080}] # expect: port-conflict warning "`exporter` of Deployment shop/a declares port 8080"
---
apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
spec:
  type: NodePort
  ports: [{port: 80, nodePort: 30080}]
---
apiVersion: v1
kind: Service
metadata:
  name: b
  namespace: shop
spec:
  type: NodePort
  ports: [{port: 80, nodePort: 30080}] # expect: port-conflict error "Service shop/b asks for node port 30080"
