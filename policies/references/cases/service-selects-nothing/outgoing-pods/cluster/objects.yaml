apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till, tier: web}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: till-7d
  namespace: shop
  ownerReferences: [{kind: Deployment, name: till, controller: true}]
spec:
  template:
    metadata: {labels: {app: till, tier: web}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Pod
metadata:
  name: till-7d-x
  namespace: shop
  labels: {app: till, tier: web, role: leader}
  ownerReferences: [{kind: ReplicaSet, name: till-7d, controller: true}]
spec:
  containers:
    - name: main
      image: registry.example.com/main:1.4.0
