# The setting replaces the default list.
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  template:
    metadata: {labels: {app: a}}
    spec:
      serviceAccountName: platform
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  template:
    metadata: {labels: {app: b}}
    spec:
      serviceAccountName: builder # expect: missing-service-account error "Deployment shop/b runs as ServiceAccount `builder`"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
