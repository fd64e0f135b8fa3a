apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: DB_HOST, value: ledger}] # expect: hook-out-of-order warning "Job shop/migrate is a pre-install hook"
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
apiVersion: batch/v1
kind: Job
metadata:
  name: label # expect: hook-out-of-order warning "Job shop/label is a pre-install hook"
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
spec:
  template:
    metadata: {labels: {app: label}}
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [kubectl, label]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: till
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: till}
subjects: [{kind: ServiceAccount, name: till, namespace: shop}]
