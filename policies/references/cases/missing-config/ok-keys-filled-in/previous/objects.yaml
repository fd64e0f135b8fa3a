apiVersion: v1
kind: ConfigMap
metadata: {name: old, namespace: shop}
data:
  a: b
