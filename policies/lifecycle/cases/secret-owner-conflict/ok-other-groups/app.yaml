# These kinds only share their names with writers.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls
---
apiVersion: example.com/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls
---
apiVersion: example.com/v1
kind: Secret
metadata:
  name: till-tls
  namespace: shop
stringData: {token: example-value}
