# Seccomp is read from annotations until 1.18, and from fields after that.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.18
---
apiVersion: v1
kind: Pod
metadata:
  name: till
  namespace: older
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: unconfined # expect: pod-security error "Pod older/till asks for the profile `unconfined`,"
    container.seccomp.security.alpha.kubernetes.io/main: unconfined # expect: pod-security error "seccompProfile: container `main` of Pod older/till asks for"
    container.seccomp.security.alpha.kubernetes.io/absent: unconfined
spec:
  securityContext: {seccompProfile: {type: Unconfined}}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.19
---
apiVersion: v1
kind: Pod
metadata:
  name: till
  namespace: newer
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: unconfined
    container.seccomp.security.alpha.kubernetes.io/main: unconfined
    container.seccomp.security.alpha.kubernetes.io/absent: unconfined
spec:
  securityContext: {seccompProfile: {type: Unconfined}} # expect: pod-security error "sets `seccompProfile.type: Unconfined`, so Namespace"
  containers:
    - name: main
      image: till:1
