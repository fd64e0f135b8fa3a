# The only pods that match are those that this release replaces. A label that a pod gave itself
# still counts.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {tier: web} # expect: service-selects-nothing warning "Service shop/a selects `tier=web`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {app: till, role: leader}
  ports:
    - {name: web, port: 80, targetPort: 8080}
