# cert-manager and External Secrets fill a Secret that holds nothing.
apiVersion: v1
kind: Secret
metadata:
  name: gate-tls
  namespace: shop
data: {tls.crt: "", tls.key: ""}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate
  namespace: shop
spec:
  secretName: gate-tls
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: shop
  annotations:
    cert-manager.io/cluster-issuer: house-ca
spec:
  tls:
    - secretName: shop-tls
---
apiVersion: v1
kind: Secret
metadata:
  name: shop-tls
  namespace: shop
---
apiVersion: v1
kind: Secret
metadata:
  name: login
  namespace: shop
stringData: {}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: login
  namespace: shop
spec:
  target: {}
