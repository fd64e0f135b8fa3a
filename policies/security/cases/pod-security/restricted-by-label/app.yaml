# What is left out is reported at the container. A bad value on the pod counts though the
# container overrides it.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: Pod
metadata: {name: bare, namespace: shop}
spec:
  containers:
    - name: main # expect: pod-security error "!= false: container `main` of Pod shop/bare", error "runAsNonRoot != true: container `main` of Pod shop/bare", error "seccompProfile: container `main` of Pod shop/bare does not", error "capabilities: container `main` of Pod shop/bare does"
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: root, namespace: shop}
spec:
  securityContext:
    runAsNonRoot: false # expect: pod-security error "!= true: Pod shop/root sets `runAsNonRoot: false`,"
    runAsUser: 0 # expect: pod-security error "runAsUser=0: Pod shop/root sets `runAsUser: 0`, so Namespace"
    seccompProfile: {type: RuntimeDefault}
  volumes:
    - name: share
      nfs: {server: files, path: /} # expect: pod-security error "restricted volume types: Pod shop/root has a volume"
  containers:
    - name: main
      image: till:1
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        allowPrivilegeEscalation: true # expect: pod-security error "!= false: container `main` of Pod shop/root"
        capabilities:
          drop: [ALL]
          add:
            - NET_BIND_SERVICE
            - CHOWN # expect: pod-security error "capabilities: container `main` of Pod shop/root adds"
