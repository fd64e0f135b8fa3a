# The cluster's Namespace sets the level. The cluster's own pods are not judged.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main # expect: pod-security
      image: till:1
