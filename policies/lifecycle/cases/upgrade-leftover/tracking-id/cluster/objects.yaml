apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
  annotations:
    argocd.argoproj.io/tracking-id: shop-till:/ConfigMap:shop/prices
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: menu # expect: upgrade-leftover warning "shop/menu is no longer in the manifests"
  namespace: shop
  labels:
    app.kubernetes.io/instance: kiosk
  annotations:
    argocd.argoproj.io/tracking-id: shop-till:/ConfigMap:shop/menu
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: old-prices
  namespace: shop
  annotations:
    argocd.argoproj.io/tracking-id: shop-till:/ConfigMap:shop/prices
