# The server refuses these for their types, not for their level.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  securityContext: [1]
  volumes: {hostPath: 3}
  hostPID: {}
  containers:
    - name: main
      image: till:1
      ports: [80, null, {hostPort: []}]
      lifecycle: 7
      securityContext: {capabilities: {add: 5}, seLinuxOptions: x, procMount: 2}
