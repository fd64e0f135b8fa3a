# Helm will remove the old account. Emptying one field is not enough, and a Job is never updated in
# place.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop} # expect: missing-service-account error "Deployment shop/till names no account"
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: ""
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    metadata: {labels: {app: migrate}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
