# What the cluster has before the upgrade.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: tenant
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: router
  namespace: tenant
  annotations:
    meta.helm.sh/release-name: control-plane
---
apiVersion: v1
kind: Service
metadata:
  name: login
  namespace: tenant
spec:
  selector:
    app: login
  ports:
    - port: 443
      targetPort: 6443
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: tenant
  annotations:
    meta.helm.sh/release-name: control-plane
spec:
  selector:
    matchLabels:
      app: router
  template:
    metadata:
      labels:
        app: router
    spec:
      serviceAccountName: router
      serviceAccount: router
      containers:
        - name: router
          image: registry.example.com/router:1.8.0
          resources:
            requests: {cpu: 50m}
            limits: {memory: 128Mi}
