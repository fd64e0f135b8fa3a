# A script changes around the variables of its shell.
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
          image: registry.example.com/migrate:1.4.0
          command:
            - migrate --to 8 "${DATABASE}" # expect: immutable-field-change error "Job shop/migrate changes `spec.template`"
