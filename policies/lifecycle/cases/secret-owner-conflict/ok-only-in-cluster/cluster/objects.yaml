apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate
  namespace: shop
spec:
  secretName: gate-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate-copy
  namespace: shop
spec:
  secretName: gate-tls
---
apiVersion: v1
kind: Secret
metadata:
  name: till-tls
  namespace: shop
stringData: {token: example-value}
