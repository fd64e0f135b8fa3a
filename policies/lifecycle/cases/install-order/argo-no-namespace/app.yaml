# An object without a namespace meets a need in any.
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
      serviceAccountName: till # expect: install-order error "shop/till (Sync, wave 0) needs ServiceAccount till"
      containers:
        - name: main
          image: registry.example.com/till:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  annotations:
    argocd.argoproj.io/sync-wave: "1"
