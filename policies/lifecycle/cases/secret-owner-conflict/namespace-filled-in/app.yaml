# With a default namespace, both are in one.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: placed
  namespace: shop
spec:
  secretName: till-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
spec:
  secretName: till-tls # expect: secret-owner-conflict error "Certificate shop/placed both write the Secret `till-tls`"
