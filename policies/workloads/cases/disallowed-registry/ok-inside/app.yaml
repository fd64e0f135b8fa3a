# A short name is on Docker Hub.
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
          image: Registry.Example.com/shop/till@sha256:3c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e903c1d7e90
        - name: c1
          image: ghcr.io/acme/shop/till:1
        - name: c2
          image: eu-docker.pkg.dev/shop/till:1
        - name: c3
          image: nginx:1.27
        - name: c4
          image: index.docker.io/nginx:1.27
        - name: c5
          image: ${REGISTRY}/till:1
