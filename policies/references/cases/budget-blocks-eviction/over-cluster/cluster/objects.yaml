apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  replicas: 4
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: c, namespace: shop}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Pod
metadata:
  name: c-0
  namespace: shop
  labels: {app: c}
  ownerReferences: [{kind: StatefulSet, name: c, controller: true}]
spec:
  containers:
    - name: main
      image: registry.example.com/main:1.4.0
