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
    - name: main # expect: pod-security
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: root, namespace: shop}
spec:
  securityContext:
    runAsNonRoot: false # expect: pod-security
    runAsUser: 0 # expect: pod-security
    seccompProfile: {type: RuntimeDefault}
  volumes:
    - name: share
      nfs: {server: files, path: /} # expect: pod-security
  containers:
    - name: main
      image: till:1
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        allowPrivilegeEscalation: true # expect: pod-security
        capabilities:
          drop: [ALL]
          add:
            - NET_BIND_SERVICE
            - CHOWN # expect: pod-security
