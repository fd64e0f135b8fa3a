# Quoted values, and plain ones that kubectl reads as strings. Null is no value.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  labels: {audit: "on"}
  annotations:
data:
  quoted: "1.10"
  tagged: !!str 5
  date: 2031-03-09
  time: 1:30
  version: 1.4.2
  size: 10Gi
  nothing:
  block: |
    8080
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  replicas: 2
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [--port, "8080"]
          env:
            - {name: PORT, value: "8080"}
            - {name: EMPTY, value: null}
            - {name: UNSET}
