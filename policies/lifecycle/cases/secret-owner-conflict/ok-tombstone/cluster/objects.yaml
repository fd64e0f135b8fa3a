apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate
  namespace: shop
spec:
  secretName: gate-tls
