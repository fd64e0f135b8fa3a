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
  name: kept
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    helm.sh/resource-policy: keep
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: unpruned
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    argocd.argoproj.io/sync-options: Validate=false, Prune=false
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: extraneous
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    argocd.argoproj.io/compare-options: IgnoreExtraneous
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: hook
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    argocd.argoproj.io/hook: PreSync
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: other-release
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  annotations:
    meta.helm.sh/release-name: kiosk
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: going
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
  deletionTimestamp: "2026-01-05T10:00:00Z"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: by-hand
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
