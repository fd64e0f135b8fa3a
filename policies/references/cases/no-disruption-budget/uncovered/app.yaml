# Only workloads with replicas need a budget.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: till}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk, namespace: shop} # expect: no-disruption-budget note "PodDisruptionBudget covers the pods of Deployment shop/kiosk"
spec:
  replicas: 2
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idle, namespace: shop}
spec:
  replicas: 0
  template:
    metadata: {labels: {app: idle}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sweep, namespace: shop}
spec:
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: sweep}}
        spec:
          containers:
            - name: main
              image: registry.example.com/main:1.4.0
