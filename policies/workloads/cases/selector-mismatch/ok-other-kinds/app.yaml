# Not for the API server: an old version that defaulted the selector, a borrowed template, and kinds
# whose selector means something else.
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: till
spec:
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: till}
---
apiVersion: example.com/v1
kind: Worker
metadata:
  name: till
spec:
  selector: {matchLabels: {queue: orders}}
  template:
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: example.com/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: kiosk}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
