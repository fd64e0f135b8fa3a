# Restricted forbids user 0 from 1.23.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.22
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: older}
spec:
  securityContext: {runAsUser: 0, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.23
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: newer}
spec:
  securityContext: {runAsUser: 0, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}} # expect: pod-security error "Pod newer/till sets `runAsUser: 0`, so Namespace"
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
