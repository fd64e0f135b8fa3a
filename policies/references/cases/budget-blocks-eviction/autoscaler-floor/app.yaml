# The floor counts, and not `replicas`.
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  replicas: 5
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
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  maxReplicas: 9
  minReplicas: 2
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
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: b, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: b}
  maxReplicas: 9
  minReplicas: 3
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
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
  minAvailable: 1 # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/c never allows an eviction"
  selector: {matchLabels: {app: c}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: c, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: c}
  maxReplicas: 9
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: shop}
spec:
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
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: d, namespace: shop}
spec:
  scaleTargetRef: {name: d}
  minReplicaCount: 2
