# Any workload kind stands for all of them.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger, namespace: shop}
spec:
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: ledger}
  maxReplicas: 9
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: b, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ledger} # expect: missing-scale-target error "HorizontalPodAutoscaler shop/b scales Deployment `ledger`"
  maxReplicas: 9
---
apiVersion: autoscaling.k8s.io/v1
kind: VerticalPodAutoscaler
metadata: {name: c, namespace: shop}
spec:
  targetRef: {apiVersion: apps/v1, kind: DaemonSet, name: gone} # expect: missing-scale-target error "VerticalPodAutoscaler shop/c scales DaemonSet `gone`"
