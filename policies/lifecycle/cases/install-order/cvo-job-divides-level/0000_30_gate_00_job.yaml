apiVersion: batch/v1
kind: Job
metadata:
  name: gate
  namespace: kube-system
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/gate:1.4.0
