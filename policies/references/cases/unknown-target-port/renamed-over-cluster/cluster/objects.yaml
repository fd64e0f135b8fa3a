apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          ports: [{name: web, containerPort: 8080}]
---
apiVersion: v1
kind: Pod
metadata:
  name: till-0
  namespace: shop
  labels: {app: till}
  ownerReferences: [{kind: StatefulSet, name: till, controller: true}]
spec:
  containers:
    - name: main
      image: registry.example.com/main:1.4.0
      ports: [{name: web, containerPort: 8080}]
