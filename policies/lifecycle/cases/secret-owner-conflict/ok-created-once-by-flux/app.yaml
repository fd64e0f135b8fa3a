apiVersion: v1
kind: Secret
metadata:
  name: till
  namespace: shop
  annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}
stringData: {password: not-yet}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: till, namespace: shop}
spec:
  target: {name: till, creationPolicy: Owner}
