# Either field may come from the pod.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      securityContext: {runAsNonRoot: true}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {runAsUser: 0} # expect: run-as-root-conflict error "Deployment shop/a has `runAsNonRoot` and user 0"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      securityContext: {runAsUser: 0} # expect: run-as-root-conflict error "Deployment shop/b has `runAsNonRoot` and user 0"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {runAsNonRoot: true}
