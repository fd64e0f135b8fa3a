# The selector gains a label.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector:
    matchLabels:
      app: till
      tier: web # expect: immutable-field-change error "shop/till changes `spec.selector` from `{matchLabels"
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
