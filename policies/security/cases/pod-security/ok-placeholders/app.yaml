# Something else fills these in.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: Namespace
metadata:
  name: books
  labels:
    pod-security.kubernetes.io/enforce: ${LEVEL}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger, namespace: books}
spec:
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  securityContext:
    runAsNonRoot: ${NON_ROOT}
    seccompProfile:
      type: ${SECCOMP}
  containers:
    - name: main
      image: till:1
      securityContext:
        allowPrivilegeEscalation: ${ESCALATE}
        capabilities:
          add: ["${ADD}"]
          drop: ["${DROP}"]
---
apiVersion: v1
kind: Pod
metadata: {name: scale, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      securityContext: ${{CONTEXT}}
