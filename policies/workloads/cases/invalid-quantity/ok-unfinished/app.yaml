# Not for the API server: placeholders, and a kind that only shares a name.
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
            requests: {cpu: "${CPU}", memory: 1Gi}
            limits: {cpu: 1, memory: "${MEMORY}Mi"}
---
apiVersion: example.com/v1
kind: ResourceQuota
metadata:
  name: till
spec:
  hard: {disk: 10GB}
