apiVersion: v1
kind: Pod
metadata:
  name: proxy
  namespace: shop
spec:
  restartPolicy: Never
  priorityClassName: system-node-critical
  containers:
    - name: main
      image: registry.example.com/proxy:1.4.0
