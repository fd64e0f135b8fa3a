# In a partial input, only a slip is reported.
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
  selector: {matchLabels: {app: til}} # expect: selector-selects-nothing warning "PodDisruptionBudget shop/a selects `app=til`"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: elsewhere}}
