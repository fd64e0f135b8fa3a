# A field of the wrong type names no Secret.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: a
  namespace: shop
spec:
  secretName: [till-tls]
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: b
  namespace: shop
spec:
  secretName: [till-tls]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: c
  namespace: shop
  annotations:
    cert-manager.io/issuer: house-ca
spec: {tls: till-tls}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: d
  namespace: shop
spec: {target: 3}
---
apiVersion: v1
kind: Secret
metadata:
  name: e
  namespace: shop
data: text
