# An autoscaler in the manifests or in the cluster.
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  replicas: 2 # expect: replicas-fight-autoscaler warning "Deployment shop/a sets `replicas`"
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}
  maxReplicas: 9
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  replicas: 2 # expect: replicas-fight-autoscaler warning "Deployment shop/b sets `replicas`"
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: b, namespace: shop}
spec:
  scaleTargetRef: {name: b}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: c, namespace: shop}
spec:
  replicas: 2 # expect: replicas-fight-autoscaler warning "StatefulSet shop/c sets `replicas`"
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
