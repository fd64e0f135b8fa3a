# Another file makes this a CVO folder. Only "0" and "1" are an exemption.
apiVersion: v1
kind: Namespace
metadata:
  name: shop # expect: run-level-label warning "Namespace shop drops the label `openshift.io/run-level`"
---
apiVersion: v1
kind: Namespace
metadata:
  name: depot
