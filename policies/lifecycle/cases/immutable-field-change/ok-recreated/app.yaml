# Each of these Jobs is deleted first, or is never updated.
apiVersion: batch/v1
kind: Job
metadata:
  name: helm
  namespace: shop
  annotations:
    helm.sh/hook: pre-upgrade
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/helm:1.5.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: argo
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PreSync
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/argo:1.5.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: forced
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-options: Force=true,Replace=true
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/forced:1.5.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: flux
  namespace: shop
  annotations:
    kustomize.toolkit.fluxcd.io/force: Enabled
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/flux:1.5.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: kapp
  namespace: shop
  annotations:
    kapp.k14s.io/update-strategy: fallback-on-replace
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/kapp:1.5.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: once
  namespace: shop
  annotations:
    release.openshift.io/create-only: "true"
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/once:1.5.0
