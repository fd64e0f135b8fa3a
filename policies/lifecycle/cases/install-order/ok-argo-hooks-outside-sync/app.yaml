# These hooks take no part in an install, and the last wave is not known yet.
apiVersion: batch/v1
kind: Job
metadata:
  name: skip
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: Skip
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/skip:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: fail
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: SyncFail
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/fail:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: delete
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PostDelete
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/delete:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: test
  namespace: shop
  annotations:
    helm.sh/hook: test
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/test:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: unknown
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "${WAVE}"
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/unknown:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations:
    argocd.argoproj.io/hook: PostSync
