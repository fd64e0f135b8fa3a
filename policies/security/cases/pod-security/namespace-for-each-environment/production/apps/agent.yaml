apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: shop}
spec:
  hostPID: true # expect: pod-security
  containers:
    - name: main
      image: till:1
