# Helm's objects are members too, so these manifests are a small part of the app.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: theme
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
