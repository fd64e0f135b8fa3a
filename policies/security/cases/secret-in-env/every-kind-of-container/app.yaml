# Init containers count, and so do a CronJob's and a Knative Service's.
apiVersion: batch/v1
kind: CronJob
metadata: {name: report, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          initContainers:
            - name: migrate
              env: [{name: DB_PASSWORD, value: hunter22}] # expect: secret-in-env warning "has a password written out in `DB_PASSWORD`"
          containers:
            - name: main
              env: [{name: DB_PASSWORD, value: hunter22}] # expect: secret-in-env warning "has a password written out in `DB_PASSWORD`"
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  template:
    spec:
      containers:
        - env: [{name: DB_PASSWORD, value: hunter22}] # expect: secret-in-env warning "has a password written out in `DB_PASSWORD`"
