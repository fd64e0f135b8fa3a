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
          ports: [{containerPort: 53}, {containerPort: 53, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
spec:
  type: NodePort
  ports: [{name: t, port: 53, nodePort: 30053}, {name: u, port: 53, nodePort: 30053, protocol: UDP}]
