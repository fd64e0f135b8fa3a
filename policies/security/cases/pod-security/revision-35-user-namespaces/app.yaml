# From 1.35 a pod with its own users may be root, and under baseline may see all of /proc.
apiVersion: v1
kind: Namespace
metadata:
  name: older
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.34
---
apiVersion: v1
kind: Pod
metadata: {name: root, namespace: older}
spec:
  hostUsers: false
  securityContext: {runAsUser: 0, seccompProfile: {type: RuntimeDefault}} # expect: pod-security error "Pod older/root sets `runAsUser: 0`, so Namespace"
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}} # expect: pod-security error "runAsNonRoot != true: container `main` of Pod older/root"
---
apiVersion: v1
kind: Namespace
metadata:
  name: newer
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.35
---
apiVersion: v1
kind: Pod
metadata: {name: root, namespace: newer}
spec:
  hostUsers: false
  securityContext: {runAsUser: 0, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
---
apiVersion: v1
kind: Pod
metadata: {name: proc, namespace: newer}
spec:
  hostUsers: false
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: till:1
      securityContext: {procMount: Unmasked, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}} # expect: pod-security error "container `main` of Pod newer/proc sets `procMount:"
---
apiVersion: v1
kind: Namespace
metadata:
  name: looser
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.35
---
apiVersion: v1
kind: Pod
metadata: {name: proc, namespace: looser}
spec:
  hostUsers: false
  containers:
    - name: main
      image: till:1
      securityContext: {procMount: Unmasked}
