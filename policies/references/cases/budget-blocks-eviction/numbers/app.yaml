# Percentages are rounded up, and a workload without `replicas` has one.
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  replicas: 2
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
  minAvailable: 2 # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/a never allows an eviction"
  selector: {matchLabels: {app: a}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  replicas: 3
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c, namespace: shop}
spec:
  minAvailable: 70% # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/c never allows an eviction"
  selector: {matchLabels: {app: c}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: d, namespace: shop}
spec:
  minAvailable: 66%
  selector: {matchLabels: {app: d}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: e, namespace: shop}
spec:
  template:
    metadata: {labels: {app: e}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: e, namespace: shop}
spec:
  minAvailable: 1 # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/e never allows an eviction"
  selector: {matchLabels: {app: e}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: f, namespace: shop}
spec:
  template:
    metadata: {labels: {app: f}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: f, namespace: shop}
spec:
  maxUnavailable: 1%
  selector: {matchLabels: {app: f}}
