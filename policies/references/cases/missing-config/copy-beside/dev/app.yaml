# Each environment has its own copy, and only one lacks the key.
apiVersion: v1
kind: ConfigMap
metadata: {name: till, namespace: shop}
data:
  mode: slow
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          env:
            - {name: V0, valueFrom: {configMapKeyRef: {name: till, key: mode}}}
