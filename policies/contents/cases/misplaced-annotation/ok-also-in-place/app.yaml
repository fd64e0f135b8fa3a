apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
  annotations:
    prometheus.io/scrape: "true"
    eks.amazonaws.com/role-arn: till
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata:
      labels: {app: a}
      annotations:
        prometheus.io/scrape: "true"
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: a
  namespace: shop
  annotations:
    eks.amazonaws.com/role-arn: till
---
apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
  annotations:
    prometheus.io/scrape: "true"
