apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
  annotations:
    prometheus.io/scrape: "true" # expect: misplaced-annotation warning "`prometheus.io/scrape` is on Deployment shop/a"
    eks.amazonaws.com/role-arn: till # expect: misplaced-annotation warning "has no effect on Deployment shop/a"
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
  annotations:
    nginx.ingress.kubernetes.io/ssl-redirect: "true" # expect: misplaced-annotation warning "has no effect on Service shop/a"
