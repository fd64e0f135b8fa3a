# The CRD is in no CVO file, and a tombstone is never applied.
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: old
  namespace: depot
  annotations:
    release.openshift.io/delete: "true"
