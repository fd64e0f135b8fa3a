# A digest pins any tag.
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
          image: registry.example.com:5000/till:1.4.2
        - name: c1
          image: till@sha256:3c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e90
        - name: c2
          image: till:latest@sha256:3c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e90
        - name: c3
          image: till:latest-3c1d
