# The cluster's Namespace sets the level. The cluster's own pods are not judged.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main # expect: pod-security error "!= false: container `main` of Pod shop/till", error "runAsNonRoot != true: container `main` of Pod shop/till", error "seccompProfile: container `main` of Pod shop/till does not", error "capabilities: container `main` of Pod shop/till does"
      image: till:1
