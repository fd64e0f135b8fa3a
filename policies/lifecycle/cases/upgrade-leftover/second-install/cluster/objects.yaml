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
  name: prices
  namespace: staging
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: till-staging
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
