apiVersion: v1
kind: ConfigMap
metadata: {name: till, namespace: shop}
data:
  size: large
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
            - {name: V0, valueFrom: {configMapKeyRef: {name: till, key: mode}}} # expect: missing-config error "Deployment shop/till needs the key `mode`"
