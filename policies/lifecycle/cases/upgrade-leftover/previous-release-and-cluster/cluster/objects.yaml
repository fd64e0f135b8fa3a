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
  name: kiosk
  namespace: shop
