# A webhook gave the live Pod a sidecar, and the kubelet replaces a static pod.
apiVersion: v1
kind: Pod
metadata:
  name: till
  namespace: shop
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: registry.example.com/till:1.4.0
---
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
      args: [--fast]
