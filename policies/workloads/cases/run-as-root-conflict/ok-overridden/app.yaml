# The container has the last word, and Windows has no user numbers.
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
          securityContext: {runAsUser: 0, runAsNonRoot: false}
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
      securityContext: {runAsNonRoot: true, runAsUser: 0}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {runAsUser: 7}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      nodeSelector: {kubernetes.io/os: windows}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {runAsNonRoot: true, runAsUser: 0}
