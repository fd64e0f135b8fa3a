apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector:
    matchLabels:
      app: a
      helm.sh/chart: till-1.4.2 # expect: unstable-selector
  template:
    metadata:
      labels: {app: a, helm.sh/chart: till-1.4.2}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  volumeClaimTemplates:
    - metadata:
        name: data
        labels: {chart: till-1.4.2} # expect: unstable-selector
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: c
  namespace: shop
spec:
  selector: {app.kubernetes.io/version: 1.4.2} # expect: unstable-selector
