# Under Argo CD a pre-upgrade hook is PreSync, and a hook weight is the default wave.
apiVersion: batch/v1
kind: Job
metadata:
  name: backup
  namespace: shop
  annotations:
    helm.sh/hook: pre-upgrade
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till # expect: install-order error "shop/backup (PreSync, wave 0) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/backup:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: seed
  namespace: shop
  annotations:
    helm.sh/hook: post-install
    helm.sh/hook-weight: "-9"
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/seed:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: early
  namespace: shop
  annotations:
    helm.sh/hook-weight: "1"
spec:
  selector: {matchLabels: {app: early}}
  template:
    metadata: {labels: {app: early}}
    spec:
      serviceAccountName: till # expect: install-order error "shop/early (Sync, wave 1) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/early:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: late
  namespace: shop
  annotations:
    helm.sh/hook-weight: "1"
    argocd.argoproj.io/sync-wave: "2"
spec:
  selector: {matchLabels: {app: late}}
  template:
    metadata: {labels: {app: late}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/late:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "2"
