apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: Pod
metadata: {name: old, namespace: shop}
spec:
  hostPID: true
  containers:
    - name: main
      image: till:1
