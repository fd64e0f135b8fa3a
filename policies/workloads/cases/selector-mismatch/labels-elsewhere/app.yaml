# Neither the object's own labels nor those that the controller adds later count.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  labels: {app: till}
spec:
  selector: {matchLabels: {app: till}} # expect: selector-mismatch error "Deployment till selects `app=till`"
  template:
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hash
spec:
  selector: {matchLabels: {app: hash, pod-template-hash: abc}} # expect: selector-mismatch error "Deployment hash selects `app=hash,pod-template-hash=abc`"
  template:
    metadata:
      labels: {app: hash}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
