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
          image: registry.example.com/till:1.4.2
          envFrom: [{configMapRef: {name: till}}] # expect: hook-out-of-order warning "that is deleted once it has succeeded"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
    helm.sh/hook-delete-policy: hook-succeeded
