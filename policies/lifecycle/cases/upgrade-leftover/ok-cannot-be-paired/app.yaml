# A manifest may turn out to be each of these, or it has no name to compare.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: theme
  namespace: ${NAMESPACE}
---
apiVersion: v1
kind: Service
metadata:
  name: ${NAME}
  namespace: shop
---
apiVersion: batch/v1
kind: Job
metadata:
  namespace: shop
  generateName: migrate-
