# These share the names of kinds with Kubernetes' own. The Rollout borrows its template.
apiVersion: example.com/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    spec:
      hostNetwork: true
---
apiVersion: example.com/v1
kind: Namespace
metadata:
  name: shop
  labels: {pod-security.kubernetes.io/enforce: restricted}
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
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
