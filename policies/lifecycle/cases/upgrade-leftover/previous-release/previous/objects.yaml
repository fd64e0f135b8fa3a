apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu # expect: upgrade-leftover warning "shop/menu is no longer in the manifests"
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu
  namespace: shop
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: till # expect: upgrade-leftover warning "till is no longer in the manifests"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hours # expect: upgrade-leftover warning "staging/hours is no longer in the manifests"
  namespace: staging
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kept
  namespace: shop
  annotations:
    helm.sh/resource-policy: keep
