# The type for a container engine is allowed from 1.31.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.30
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: older}
spec:
  securityContext: {seLinuxOptions: {type: container_engine_t}} # expect: pod-security error "Pod older/till sets the SELinux type `container_engine_t`,"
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
    pod-security.kubernetes.io/enforce-version: v1.31
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: newer}
spec:
  securityContext: {seLinuxOptions: {type: container_engine_t}}
  containers:
    - name: main
      image: till:1
