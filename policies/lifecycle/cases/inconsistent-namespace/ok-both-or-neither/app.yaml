apiVersion: v1
kind: ServiceAccount
metadata: {name: a, namespace: shop, labels: {app.kubernetes.io/managed-by: Helm}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop, labels: {app.kubernetes.io/managed-by: Helm}}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      serviceAccountName: a
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: b, labels: {app.kubernetes.io/managed-by: Helm}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, labels: {app.kubernetes.io/managed-by: Helm}}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      serviceAccountName: b
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
