apiVersion: cert-manager.io/v1alpha2 # expect: removed-api warning "Certificate shop/a uses `cert-manager.io/v1alpha2`"
kind: Certificate
metadata:
  name: a
  namespace: shop
---
apiVersion: helm.toolkit.fluxcd.io/v2beta1 # expect: removed-api warning "HelmRelease shop/a uses `helm.toolkit.fluxcd.io/v2beta1`"
kind: HelmRelease
metadata:
  name: a
  namespace: shop
---
apiVersion: gateway.networking.k8s.io/v1alpha2 # expect: removed-api warning "HTTPRoute shop/a uses `gateway.networking.k8s.io/v1alpha2`"
kind: HTTPRoute
metadata:
  name: a
  namespace: shop
---
apiVersion: external-secrets.io/v1beta1 # expect: removed-api warning "ExternalSecret shop/a uses `external-secrets.io/v1beta1`"
kind: ExternalSecret
metadata:
  name: a
  namespace: shop
