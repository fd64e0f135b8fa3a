apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {level: prod}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ledger
  namespace: shop
data: {level: prod}
