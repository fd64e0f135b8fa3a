# Two ConfigMaps are new, so neither is named as the successor.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hours
  namespace: shop
