apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations: {meta.helm.sh/release-name: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  annotations: {meta.helm.sh/release-name: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
  annotations: {meta.helm.sh/release-name: shop}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
