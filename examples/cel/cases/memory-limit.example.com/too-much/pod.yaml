apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - name: main
      image: till:1
      resources: {limits: {memory: 2Gi}} # expect: memory-limit.example.com error "at most 1Gi"
