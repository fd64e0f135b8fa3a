# A version is no longer enough.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: c0
          image: till:1.4.2 # expect: unpinned-image warning "of Deployment till uses the image `till:1.4.2`"
        - name: c1
          image: till:1.4.2@sha256:3c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e90
        - name: c2
          image: till:${TAG}
