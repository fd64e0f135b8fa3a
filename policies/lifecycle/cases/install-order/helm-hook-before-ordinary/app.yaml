# Pre-install hooks run before the account exists. Helm waits only for Jobs and Pods.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till # expect: install-order error "(pre-install hook, weight 0) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/migrate:1.4.0
---
apiVersion: v1
kind: Pod
metadata:
  name: probe
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
spec:
  restartPolicy: Never
  serviceAccountName: till # expect: install-order error "(pre-install hook, weight 0) needs ServiceAccount shop/till"
  containers:
    - name: main
      image: registry.example.com/probe:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: proxy
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
spec:
  selector: {matchLabels: {app: proxy}}
  template:
    metadata: {labels: {app: proxy}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/proxy:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
