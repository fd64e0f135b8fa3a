# Nothing is complete, but an unused account has nearly the name. A used one, or another digit, is
# no slip.
apiVersion: v1
kind: ServiceAccount
metadata: {name: till-runner, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till-runer # expect: missing-service-account warning "Deployment shop/till runs as ServiceAccount `till-runer`"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: sweeper, namespace: books}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sweep, namespace: shop}
spec:
  template:
    metadata: {labels: {app: sweep}}
    spec:
      serviceAccountName: sweeper # expect: missing-service-account warning "Deployment shop/sweep runs as ServiceAccount `sweeper`"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kiosk, namespace: shop}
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
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosks, namespace: shop}
spec:
  template:
    metadata: {labels: {app: kiosks}}
    spec:
      serviceAccountName: kiosks
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: shard-1, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shard, namespace: shop}
spec:
  template:
    metadata: {labels: {app: shard}}
    spec:
      serviceAccountName: shard-2
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
