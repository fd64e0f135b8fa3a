# A trigger replaces only the image that it names.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  annotations:
    image.openshift.io/triggers: '[{"from":{"kind":"ImageStreamTag","name":"till:1"},"fieldPath":"spec.template.spec.containers[?(@.name==\"c0\")].image"}]'
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: c0
          image: till:latest
        - name: c1
          image: proxy:latest # expect: unpinned-image warning "of Deployment till uses the image `proxy:latest`"
