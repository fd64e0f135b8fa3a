# A Windows pod is spared what only Linux has from 1.25.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.24
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: older}
spec:
  os: {name: windows}
  securityContext: {runAsNonRoot: true}
  containers:
    - name: main # expect: pod-security error "!= false: container `main` of Pod older/till", error "seccompProfile: container `main` of Pod older/till does not", error "capabilities: container `main` of Pod older/till does"
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.25
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: newer}
spec:
  os: {name: windows}
  securityContext: {runAsNonRoot: true}
  containers:
    - name: main
      image: till:1
