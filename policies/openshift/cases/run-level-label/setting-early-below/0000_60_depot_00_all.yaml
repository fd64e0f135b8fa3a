apiVersion: v1
kind: Namespace
metadata:
  name: depot
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: crane
  namespace: depot
spec:
  selector: {matchLabels: {app: crane}}
  template:
    metadata: {labels: {app: crane}}
    spec:
      containers:
        - name: main
          image: registry.example.com/crane:1.4.0
