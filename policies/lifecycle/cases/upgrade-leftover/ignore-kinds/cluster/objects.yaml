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
  name: menu
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: v1
kind: Secret
metadata:
  name: login # expect: upgrade-leftover warning "shop/login is no longer in the manifests"
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
