# The previous release proves nothing absent.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk, namespace: shop}
spec:
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      serviceAccountName: kiosk
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
