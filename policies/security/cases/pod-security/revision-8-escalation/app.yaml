# Restricted forbids privilege escalation from 1.8.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.7
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: older}
spec:
  securityContext: {runAsNonRoot: true}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.8
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: newer}
spec:
  securityContext: {runAsNonRoot: true}
  containers:
    - name: main # expect: pod-security error "!= false: container `main` of Pod newer/till"
      image: till:1
