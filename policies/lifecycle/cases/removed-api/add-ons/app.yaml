apiVersion: cert-manager.io/v1alpha2 # expect: removed-api
kind: Certificate
metadata:
  name: a
  namespace: shop
---
apiVersion: helm.toolkit.fluxcd.io/v2beta1 # expect: removed-api
kind: HelmRelease
metadata:
  name: a
  namespace: shop
---
apiVersion: gateway.networking.k8s.io/v1alpha2 # expect: removed-api
kind: HTTPRoute
metadata:
  name: a
  namespace: shop
---
apiVersion: external-secrets.io/v1beta1 # expect: removed-api
kind: ExternalSecret
metadata:
  name: a
  namespace: shop
