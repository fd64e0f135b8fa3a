# A lower setting does not weaken a label.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: shop}
spec:
  hostPID: true # expect: pod-security error "host namespaces: Pod shop/agent sets `hostPID: true`, so"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: books}
spec:
  hostPID: true
  containers:
    - name: main
      image: till:1
