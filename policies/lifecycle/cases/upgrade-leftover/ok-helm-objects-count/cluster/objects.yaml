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
  name: menu
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hours
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    meta.helm.sh/release-name: till
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: stock
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    meta.helm.sh/release-name: till
