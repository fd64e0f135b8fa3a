apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example/till:1.0.0
          envFrom:
            - configMapRef:
                name: till-settings
