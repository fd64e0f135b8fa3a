apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {level: v1}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ledger
  namespace: shop
data: {level: v1}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:v1
