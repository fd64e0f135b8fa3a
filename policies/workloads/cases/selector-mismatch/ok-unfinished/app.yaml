# Not for the API server: placeholders, a patch, and a number that is another rule's fault.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: "${APP}"}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: label
spec:
  selector: {matchLabels: {app: label}}
  template:
    metadata:
      labels: {app: "${APP}"}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: number
spec:
  selector: {matchLabels: {version: "1.10"}}
  template:
    metadata:
      labels: {version: 1.10}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: patch
spec:
  template:
    metadata:
      labels: {tier: web}
