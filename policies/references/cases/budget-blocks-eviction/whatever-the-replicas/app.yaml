# These block however many pods there are.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: a, namespace: shop}
spec:
  maxUnavailable: 0 # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/a never allows an eviction"
  selector: {matchLabels: {app: a}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: b, namespace: shop}
spec:
  maxUnavailable: 0% # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/b never allows an eviction"
  selector: {matchLabels: {app: b}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: c, namespace: shop}
spec:
  minAvailable: 100% # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/c never allows an eviction"
  selector: {matchLabels: {app: c}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: d, namespace: shop}
spec: {selector: {matchLabels: {app: d}}} # expect: budget-blocks-eviction warning "PodDisruptionBudget shop/d never allows an eviction"
