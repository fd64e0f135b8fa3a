# The order of keys, nulls, empty labels and a namespace that is filled in are no difference.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {currency: EUR, theme: dark}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  labels: {}
data: {theme: dark, currency: EUR}
immutable: null
