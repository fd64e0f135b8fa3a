# A probe may not name a host from 1.34.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.33
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: older}
spec:
  containers:
    - name: main
      image: till:1
      readinessProbe: {tcpSocket: {host: db, port: 5432}}
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.34
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: newer}
spec:
  containers:
    - name: main
      image: till:1
      readinessProbe: {tcpSocket: {host: db, port: 5432}} # expect: pod-security error "probe or lifecycle host"
