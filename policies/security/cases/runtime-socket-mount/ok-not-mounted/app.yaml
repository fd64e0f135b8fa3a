# One socket is the pod's own, one is never mounted, and a sub-path narrows the last volume.
apiVersion: v1
kind: Pod
metadata: {name: builder, namespace: shop}
spec:
  volumes:
    - {name: own, emptyDir: {}}
    - {name: unused, hostPath: {path: /var/run/docker.sock}}
    - {name: run, hostPath: {path: /run}}
  containers:
    - name: main
      image: till:1
      volumeMounts:
        - {name: own, mountPath: /var/run/docker.sock}
        - {name: run, mountPath: /run/udev, subPath: udev}
