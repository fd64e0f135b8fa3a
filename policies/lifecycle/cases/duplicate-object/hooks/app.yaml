# Hooks for different events take turns. Those that share an event do not.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: pre-upgrade
data: {currency: USD}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PreSync
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk # expect: duplicate-object warning "ConfigMap shop/kiosk is defined twice"
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PostSync, PreSync
data: {currency: EUR}
