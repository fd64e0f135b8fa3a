# A manifest without a namespace goes where its previous version is.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: theme
  labels:
    app.kubernetes.io/instance: till
