apiVersion: v1
kind: Service
metadata: {name: dns}
spec:
  type: ${TYPE}
  ports: [{name: tcp, port: 53, nodePort: 30053}, {name: udp, port: 53, protocol: UDP, targetPort: 0}]
---
apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  initContainers:
    - {name: proxy, image: "proxy:1", restartPolicy: Always, startupProbe: {tcpSocket: {port: 80}}}
  containers:
    - {name: till, image: "till:1", imagePullPolicy: "", env: [{name: A, value: "", valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]}
status: {phase: Anything}
