# The right text is in the wrong map.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    openshift.io/run-level: "1" # expect: run-level-label warning "Deployment shop/till starts at run level 30"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.0
