apiVersion: v1
kind: ConfigMap
metadata:
  name: menu # expect: upgrade-leftover
  namespace: shop
