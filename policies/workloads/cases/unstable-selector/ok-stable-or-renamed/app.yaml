apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {chart: till, version: v1}}
  template:
    metadata:
      labels: {chart: till, version: v1, helm.sh/chart: till-1.4.2}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b-1-4-2
  namespace: shop
spec:
  selector: {matchLabels: {app.kubernetes.io/version: 1.4.2}}
  template:
    metadata:
      labels: {app.kubernetes.io/version: 1.4.2}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
