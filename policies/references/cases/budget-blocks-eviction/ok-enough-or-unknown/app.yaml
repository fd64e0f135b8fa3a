# Workloads add up, and unknown numbers are not judged.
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
  minAvailable: 1
  selector: {matchLabels: {app: a}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a-canary, namespace: shop}
spec:
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: DaemonSet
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
  minAvailable: 1
  selector: {matchLabels: {app: b}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  replicas: 0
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
  minAvailable: 1
  selector: {matchLabels: {app: c}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: shop}
spec:
  replicas: "${COUNT}"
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
  minAvailable: 1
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
  minAvailable: 1
  selector: {matchLabels: {app: e}}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: e, namespace: shop}
spec:
  replicas: 3
  workloadRef: {kind: Deployment, name: e}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: f, namespace: shop}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: elsewhere}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: g
  namespace: shop
  ownerReferences: [{kind: Database, name: orders, controller: true}]
spec:
  maxUnavailable: 0
  selector: {matchLabels: {role: primary}}
