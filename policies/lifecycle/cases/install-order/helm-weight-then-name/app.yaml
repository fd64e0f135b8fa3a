# Hooks go by weight as a number, then by name.
apiVersion: batch/v1
kind: Job
metadata:
  name: upload
  namespace: shop
  annotations:
    helm.sh/hook: post-install
    helm.sh/hook-weight: "9"
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till # expect: install-order error "(post-install hook, weight 9) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/upload:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
  annotations:
    helm.sh/hook: post-install
    helm.sh/hook-weight: "10"
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till # expect: install-order error "hook, weight 10) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/migrate:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: verify
  namespace: shop
  annotations:
    helm.sh/hook: post-install
    helm.sh/hook-weight: "10"
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/verify:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: ordinary
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/ordinary:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: post-install
    helm.sh/hook-weight: "10"
