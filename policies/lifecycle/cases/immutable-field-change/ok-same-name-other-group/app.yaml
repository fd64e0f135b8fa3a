# A custom kind has rules of its own.
apiVersion: fleet.example.com/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector:
    matchLabels:
      app: till
      tier: web
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: till, namespace: shop}
