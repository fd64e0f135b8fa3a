# An Ingress with an issuer writes each Secret of its `tls`, and is reported once for each.
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: gate
  namespace: shop
spec:
  target: {name: gate-tls, creationPolicy: Owner}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  namespace: shop
  annotations:
    cert-manager.io/issuer: house-ca
spec:
  tls:
    - secretName: till-tls # expect: secret-owner-conflict error "Service shop/till both write the Secret `till-tls`"
    - secretName: shop-tls
    - secretName: gate-tls # expect: secret-owner-conflict error "ExternalSecret shop/gate both write the Secret `gate-tls`"
    - secretName: till-tls
