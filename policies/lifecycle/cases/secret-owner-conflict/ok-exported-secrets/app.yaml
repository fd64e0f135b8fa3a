# Each Secret was exported from a cluster: it is its writer's output.
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls
---
apiVersion: v1
kind: Secret
metadata:
  name: till-tls
  namespace: shop
  annotations:
    service.beta.openshift.io/originating-service-name: till
stringData: {token: example-value}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate
  namespace: shop
spec:
  secretName: gate-tls
---
apiVersion: v1
kind: Secret
metadata:
  name: gate-tls
  namespace: shop
  annotations:
    cert-manager.io/certificate-name: gate
stringData: {token: example-value}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: login
  namespace: shop
spec:
  target: {}
---
apiVersion: v1
kind: Secret
metadata:
  name: login
  namespace: shop
  ownerReferences: [{apiVersion: example.com/v1, kind: Database, name: orders, uid: 5b1f0c52}]
stringData: {token: example-value}
