apiVersion: batch/v1
kind: Job
metadata:
  name: helm
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/helm:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: argo
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/argo:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: forced
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/forced:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: flux
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/flux:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: kapp
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/kapp:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: once
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/once:1.4.0
