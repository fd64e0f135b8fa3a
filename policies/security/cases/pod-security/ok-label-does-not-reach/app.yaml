# Only `enforce` sets the level, and only for pods that are known to be there.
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
    pod-security.kubernetes.io/warn: restricted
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
metadata: {name: nowhere}
spec:
  containers:
    - name: main
      image: till:1
