# A Windows pod cannot set the field, and a placeholder may become true.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      securityContext: {readOnlyRootFilesystem: true}
---
apiVersion: v1
kind: Pod
metadata: {name: windows, namespace: shop}
spec:
  os: {name: windows}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: on-windows, namespace: shop}
spec:
  nodeSelector: {kubernetes.io/os: windows}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: later, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      securityContext:
        readOnlyRootFilesystem: ${READ_ONLY}
