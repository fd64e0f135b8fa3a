# Without an issuer, an Ingress only reads its Secret.
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: shop
spec:
  tls:
    - secretName: till-tls
