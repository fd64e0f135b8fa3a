apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      initContainers:
        - name: wait
          image: kubectl:1.34
          args: [wait, job/till-migrate]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          envFrom: [{configMapRef: {name: till}}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till-migrate
  namespace: shop
spec:
  template:
    metadata: {labels: {app: till-migrate}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: DB_HOST, value: ledger}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: seed
  namespace: shop
  annotations:
    helm.sh/hook: post-install,pre-upgrade
spec:
  template:
    metadata: {labels: {app: seed}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: DB_HOST, value: ledger}]
---
apiVersion: v1
kind: Service
metadata:
  name: ledger
  namespace: shop
spec:
  selector: {app: ledger}
  ports: [{port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
