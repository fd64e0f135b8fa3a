# The cluster has the variant for another profile.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/hypershift: "true"
spec:
  selector:
    matchLabels:
      app: till
      tier: web
  template:
    metadata: {labels: {app: till, tier: web}}
    spec: {containers: [{name: main, image: "till:1.4.0"}]}
