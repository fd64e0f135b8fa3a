# The CRD in the input decides for its kind.
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: a
  namespace: shop
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata:
  name: a
  namespace: shop
---
apiVersion: external-secrets.io/v1alpha1
kind: PushSecret
metadata:
  name: a
  namespace: shop
---
apiVersion: cert-manager.io/v1alpha2
kind: Certificate
metadata:
  name: a
  namespace: shop
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: certificates.cert-manager.io
spec: {group: cert-manager.io, names: {kind: Certificate, plural: certificates}}
