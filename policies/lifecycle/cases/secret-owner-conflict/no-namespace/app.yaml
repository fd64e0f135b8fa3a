# An object without a namespace conflicts only with others like it in its own folder.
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
  secretName: till-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till-copy
spec:
  secretName: till-tls # expect: secret-owner-conflict error "Certificate till both write the Secret `till-tls`"
