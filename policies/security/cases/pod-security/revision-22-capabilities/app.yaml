# Restricted asks for all capabilities to be dropped from 1.22.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.21
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: older}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CHOWN]}}
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.22
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: newer}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CHOWN]}} # expect: pod-security error "capabilities: container `main` of Pod newer/till does", error "capabilities: container `main` of Pod newer/till adds"
