# The release deletes the old writer.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate
  namespace: shop
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
    release.openshift.io/delete: "true"
spec:
  secretName: gate-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate-public
  namespace: shop
spec:
  secretName: gate-tls
