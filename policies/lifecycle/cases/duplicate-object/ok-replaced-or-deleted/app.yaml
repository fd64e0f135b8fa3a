# A previous version is no duplicate, and neither is a tombstone.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: shop
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: shop
  annotations:
    release.openshift.io/delete: "true"
