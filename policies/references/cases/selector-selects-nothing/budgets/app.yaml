# An empty selector means every pod in `policy/v1`, and none before it.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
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
  selector: {matchLabels: {app: gone}} # expect: selector-selects-nothing warning "PodDisruptionBudget shop/b selects `app=gone`"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchExpressions: [{key: app, operator: NotIn, values: [till]}]} # expect: selector-selects-nothing warning "PodDisruptionBudget shop/c selects `app notin (till)`"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: d, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchExpressions: [{key: pod-template-hash, operator: Exists}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: e, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {}
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: {name: f, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {} # expect: selector-selects-nothing warning "PodDisruptionBudget shop/f has no selector"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: g, namespace: shop}
spec: {maxUnavailable: 1} # expect: selector-selects-nothing warning "PodDisruptionBudget shop/g has no selector"
