apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/ibm-cloud-managed: "true"
spec:
  selector:
    matchLabels:
      app: till
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
