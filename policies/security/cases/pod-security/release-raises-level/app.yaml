# The manifest's label replaces the cluster's.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main # expect: pod-security error "!= false: container `main` of Pod shop/till", error "runAsNonRoot != true: container `main` of Pod shop/till", error "seccompProfile: container `main` of Pod shop/till does not", error "capabilities: container `main` of Pod shop/till does"
      image: till:1
