apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
