apiVersion: v1
kind: Secret
metadata: {name: live, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: not-ours, namespace: shop}
spec:
  template:
    metadata: {labels: {app: not-ours}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          envFrom:
            - secretRef: {name: gone}
