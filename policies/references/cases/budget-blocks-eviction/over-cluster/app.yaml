# Running pods are not counted twice, and a count that the manifest leaves out stays.
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, namespace: shop}
spec:
  minAvailable: 1 # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/a never allows an eviction"
  selector: {matchLabels: {app: a}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: shop}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: b}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c, namespace: shop}
spec:
  minAvailable: 1 # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/c never allows an eviction"
  selector: {matchLabels: {app: c}}
