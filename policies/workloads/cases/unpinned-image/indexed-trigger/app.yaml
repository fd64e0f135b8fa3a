# The trigger is for the first container alone.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  annotations:
    image.openshift.io/triggers: '[{"from": {"kind": "ImageStreamTag", "name": "till:latest"}, "fieldPath": "spec.template.spec.containers[0].image"}]'
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:latest
        - name: proxy
          image: proxy:latest # expect: unpinned-image warning "of Deployment shop/till uses the image `proxy:latest`"
