apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
      annotations: {checksum/config: a}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          envFrom: [{configMapRef: {name: till}}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: watched
  namespace: shop
  annotations:
    reloader.stakater.com/auto: "true"
spec:
  selector: {matchLabels: {app: watched}}
  template:
    metadata: {labels: {app: watched}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          envFrom: [{configMapRef: {name: till}}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {level: info}
