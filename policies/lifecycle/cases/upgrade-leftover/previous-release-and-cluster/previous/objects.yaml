apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu
  namespace: shop
