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
  name: kiosk
  namespace: shop
  labels:
    app.kubernetes.io/instance: kiosk
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: loose
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: named
  namespace: shop
  labels:
    app.kubernetes.io/name: till
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: second
  namespace: shop
  labels:
    app.kubernetes.io/instance: till-2
    app.kubernetes.io/name: till
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu
  namespace: staging
  labels:
    app.kubernetes.io/instance: till
