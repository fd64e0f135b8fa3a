apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
---
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: same
  namespace: shop
spec:
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
