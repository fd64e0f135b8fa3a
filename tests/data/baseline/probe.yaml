apiVersion: v1
kind: Pod
metadata:
  generateName: probe-
spec:
  containers:
    - name: main
      image: registry.example/probe
      ports:
        - {containerPort: 8080, hostPort: 80}
