# A ScaledObject means a Deployment unless it says otherwise. Unknown kinds are not judged.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: shop}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: till, namespace: shop}
spec:
  scaleTargetRef: {name: till}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: gone, namespace: shop}
spec:
  scaleTargetRef: {name: gone} # expect: missing-scale-target error "ScaledObject shop/gone scales Deployment `gone`"
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web}
  maxReplicas: 9
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: b, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: till} # expect: missing-scale-target error "HorizontalPodAutoscaler shop/b scales Rollout `till`"
  maxReplicas: 9
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: c, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: extensions/v1beta1, kind: Deployment, name: till} # expect: missing-scale-target error "scales a `Deployment` of the group `extensions`"
  maxReplicas: 9
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: d, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: example.com/v1, kind: Deployment, name: queue}
  maxReplicas: 9
---
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: e, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: orders-pooler}
  maxReplicas: 9
