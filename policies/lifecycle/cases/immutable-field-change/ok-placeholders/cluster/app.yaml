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
          image: registry.example.com/migrate:latest
          imagePullPolicy: Always
          args: [--region=north, a-b.example.com]
