# The last two have no account to choose: a static pod, and a Rollout that borrows its template.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  serviceAccountName: till
  serviceAccount: default
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: old-field, namespace: shop}
spec:
  serviceAccount: till
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: later, namespace: shop}
spec:
  serviceAccountName: ${ACCOUNT}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: tokenless, namespace: shop}
spec:
  automountServiceAccountToken: false
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd
  namespace: shop
  annotations: {kubernetes.io/config.mirror: 0a1b}
spec:
  containers:
    - name: main
      image: till:1
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: canary, namespace: shop}
spec:
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: till}
