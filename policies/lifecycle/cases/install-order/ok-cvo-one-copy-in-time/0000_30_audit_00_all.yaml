# Each component brings its own copy of the Namespace.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: audit
  namespace: shop
