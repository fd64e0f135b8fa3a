# With `installer = "helm"`, waves mean nothing, and hooks count in any folder.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
    argocd.argoproj.io/hook: PostSync
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till # expect: install-order error "(pre-install hook, weight 0) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/migrate:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/till:1.4.0
