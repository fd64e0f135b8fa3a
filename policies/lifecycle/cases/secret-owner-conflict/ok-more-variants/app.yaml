# Two copies of one object, and objects for different feature sets or feature gates.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate
  namespace: shop
  annotations:
    release.openshift.io/feature-set: Default
spec:
  secretName: gate-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate-next
  namespace: shop
  annotations:
    release.openshift.io/feature-set: TechPreviewNoUpgrade,CustomNoUpgrade
spec:
  secretName: gate-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: kiosk
  namespace: shop
  annotations:
    release.openshift.io/feature-gate: -Kiosks
spec:
  secretName: kiosk-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: kiosk-next
  namespace: shop
  annotations:
    release.openshift.io/feature-gate: Kiosks
spec:
  secretName: kiosk-tls
