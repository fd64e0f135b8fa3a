apiVersion: v1
kind: ServiceAccount
metadata: {name: a, labels: {app.kubernetes.io/managed-by: Helm}} # expect: inconsistent-namespace warning "names no namespace and Deployment shop/a does"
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
