apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls
