# Equal amounts, a request with no limit, and nulls.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources:
            requests: {cpu: 0.25, memory: 1024Mi, ephemeral-storage: 1e9}
            limits: {cpu: 250m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      resources:
        requests:
        limits: {cpu: null}
