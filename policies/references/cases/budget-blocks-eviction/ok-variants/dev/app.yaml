# Copies for two environments are never applied together.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till-dev}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: till}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: kiosk, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: kiosk}}
