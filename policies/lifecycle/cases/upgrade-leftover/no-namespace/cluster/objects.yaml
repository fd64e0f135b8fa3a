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
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu # expect: upgrade-leftover warning "shop/menu is no longer in the manifests"
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
