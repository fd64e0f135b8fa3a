apiVersion: batch/v1
kind: Job
metadata:
  name: setup
  namespace: shop
spec:
  ttlSecondsAfterFinished: 60
  template:
    metadata: {labels: {app: setup}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: setup:1
