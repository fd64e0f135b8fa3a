apiVersion: batch/v1
kind: Job
metadata:
  name: bridge
  namespace: kube-system
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/bridge:1.4.0
