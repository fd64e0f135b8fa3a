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
          args: [wait, job/till-migrate] # expect: hook-out-of-order warning "a hook that waits for its pods"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till-migrate
  namespace: shop
  annotations:
    helm.sh/hook: post-install
spec:
  template:
    metadata: {labels: {app: till-migrate}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
  namespace: shop
  annotations:
    helm.sh/hook: post-delete
spec:
  template:
    metadata: {labels: {app: sweep}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          envFrom: [{configMapRef: {name: till}}] # expect: hook-out-of-order warning "runs after Helm has deleted ConfigMap shop/till"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
