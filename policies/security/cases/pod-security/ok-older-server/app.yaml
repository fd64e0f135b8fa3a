# A server knows no revision newer than itself, whatever the label says.
apiVersion: v1
kind: Namespace
metadata:
  name: pinned
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.34
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: pinned}
spec:
  containers:
    - name: main
      image: till:1
      readinessProbe: {tcpSocket: {host: db, port: 5432}}
---
apiVersion: v1
kind: Namespace
metadata:
  name: latest
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: latest
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: latest}
spec:
  containers:
    - name: main
      image: till:1
      readinessProbe: {tcpSocket: {host: db, port: 5432}}
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: unlabelled}
spec:
  containers:
    - name: main
      image: till:1
      readinessProbe: {tcpSocket: {host: db, port: 5432}}
