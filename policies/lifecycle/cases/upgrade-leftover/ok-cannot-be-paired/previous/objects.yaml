apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: staging
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: theme
  namespace: shop
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
---
apiVersion: batch/v1
kind: Job
metadata:
  namespace: shop
  generateName: migrate-
