# The field is absent, false, or on the pod, which has no such field.
apiVersion: v1
kind: Pod
metadata: {name: absent, namespace: shop}
spec:
  containers:
    - name: main # expect: writable-root-filesystem note "can write to its root file system"
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: writable, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      securityContext:
        readOnlyRootFilesystem: false # expect: writable-root-filesystem note "can write to its root file system"
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: misplaced, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          securityContext: {readOnlyRootFilesystem: true}
          initContainers:
            - name: migrate # expect: writable-root-filesystem note "can write to its root file system"
          containers:
            - name: main # expect: writable-root-filesystem note "can write to its root file system"
