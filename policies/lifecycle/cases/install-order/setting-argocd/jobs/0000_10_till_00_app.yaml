# With `installer = "argocd"`, a pre-upgrade hook is PreSync, in any folder, and levels mean nothing.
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
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
