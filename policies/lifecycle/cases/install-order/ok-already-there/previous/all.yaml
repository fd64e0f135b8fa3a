apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
