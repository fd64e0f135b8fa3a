apiVersion: v1
kind: Pod
metadata:
  name: probe
  annotations:
    helm.sh/hook: test
spec:
  containers:
    - name: main
      image: registry.example/probe:1.0.0
