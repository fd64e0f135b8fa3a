apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: shop
spec:
  limits:
    - {type: Container, defaultRequest: {cpu: 100m}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: books
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
