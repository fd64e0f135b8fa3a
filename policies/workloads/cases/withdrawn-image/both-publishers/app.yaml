apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: bitnami/redis:7.2.4 # expect: withdrawn-image warning "`main` of Deployment shop/a uses `bitnami/redis:7.2.4`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1 # expect: withdrawn-image warning "shop/b uses `gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1`"
