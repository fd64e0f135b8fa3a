# A Job gets a new image. One that may have expired is only a warning.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/migrate:1.5.0 # expect: immutable-field-change error "Job shop/migrate changes `spec.template`"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: seed
  namespace: shop
spec:
  ttlSecondsAfterFinished: 86400
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/seed:1.5.0 # expect: immutable-field-change warning "Job shop/seed changes `spec.template`"
