# Ingresses can share a Secret with one Certificate, but two Certificates cannot.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: a
  namespace: shop
  annotations:
    cert-manager.io/cluster-issuer: house-ca
spec:
  tls:
    - secretName: shop-tls
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: b
  namespace: shop
  annotations:
    cert-manager.io/cluster-issuer: house-ca
spec:
  tls:
    - secretName: shop-tls
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: c
  namespace: shop
  annotations:
    cert-manager.io/cluster-issuer: house-ca
spec:
  tls:
    - secretName: shop-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
  namespace: shop
spec:
  secretName: shop-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop-copy
  namespace: shop
spec:
  secretName: shop-tls # expect: secret-owner-conflict error "Certificate shop/shop both write the Secret `shop-tls`"
