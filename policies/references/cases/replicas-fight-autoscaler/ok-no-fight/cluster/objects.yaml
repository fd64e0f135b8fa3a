apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
