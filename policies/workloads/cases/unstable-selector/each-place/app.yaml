apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector:
    matchLabels:
      app: a
      helm.sh/chart: till-1.4.2 # expect: unstable-selector warning "the selector of Deployment shop/a holds `helm.sh/chart`"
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
        labels: {chart: till-1.4.2} # expect: unstable-selector warning "claim template of StatefulSet shop/b holds `chart`"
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
  selector: {app.kubernetes.io/version: 1.4.2} # expect: unstable-selector warning "selector of Service shop/c holds `app.kubernetes.io/version`"
