# The grant is not part of this release.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  serviceAccountName: till
  containers:
    - name: main
      image: till:1
