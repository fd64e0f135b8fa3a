apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: prod-shop
spec:
  replicas: 1 # expect: too-few-replicas
  template:
    spec:
      containers:
        - name: till
          image: registry.example.com/till:1.4.2
