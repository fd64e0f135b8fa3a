apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - name: main
      image: till:1
      resources: {limits: {memory: 1Gi}}
