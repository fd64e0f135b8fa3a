# The old API took the selector from the labels of the template.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: # expect: immutable-field-change error "changes `spec.selector` from unset to `{matchLabels"
    matchLabels:
      app: till
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: same
  namespace: shop
spec:
  selector:
    matchLabels:
      app: till
      tier: web
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
