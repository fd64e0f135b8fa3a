# The later of two budgets on one pod is reported. Budgets on different pods of a StatefulSet do not
# meet.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: till, tier: web}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: till}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {tier: web}} # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/a both cover Deployment shop/till"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: kiosk}} # expect: budget-blocks-eviction warning "shop/older both cover Deployment shop/kiosk"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: log, namespace: shop}
spec:
  replicas: 3
  template:
    metadata: {labels: {app: log}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: d, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: log-0}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: e, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: log-1}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: f, namespace: books}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: till}}
