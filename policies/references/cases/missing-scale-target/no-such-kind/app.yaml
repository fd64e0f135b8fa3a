apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: a}
spec:
  scaleTargetRef: {apiVersion: extensions/v1beta1, kind: Deployment, name: till} # expect: missing-scale-target error "scales a `Deployment` of the group `extensions`"
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: b}
spec:
  scaleTargetRef: {kind: Deployment, name: till} # expect: missing-scale-target error "scales a `Deployment` of the core group"
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: c}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Statefulset, name: db} # expect: missing-scale-target error "scales a `Statefulset` of the group `apps`"
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: d}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: DaemonSet, name: agent} # expect: missing-scale-target error "HorizontalPodAutoscaler d scales a DaemonSet"
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: e}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  maxReplicas: 4
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: f}
spec:
  scaleTargetRef: {apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, name: stock}
  maxReplicas: 4
