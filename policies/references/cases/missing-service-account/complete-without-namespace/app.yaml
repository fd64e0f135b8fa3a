# With `complete`, a workload without a namespace is judged, and an account without one serves any.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till # expect: missing-service-account error "Deployment till runs as ServiceAccount `till`"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kiosk}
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
