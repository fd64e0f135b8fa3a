apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    openshift.io/run-level: "0"
---
apiVersion: v1
kind: Namespace
metadata:
  name: depot
  labels:
    openshift.io/run-level: ""
