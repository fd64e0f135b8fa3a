# Each of these holds a socket.
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: shop}
spec:
  volumes:
    - name: v0
      hostPath:
        path: /run/containerd/ # expect: runtime-socket-mount warning "container `main` of Pod shop/agent mounts `/run/containerd/`"
    - name: v1
      hostPath:
        path: /var/run # expect: runtime-socket-mount warning "container `main` of Pod shop/agent mounts `/var/run`"
    - name: v2
      hostPath:
        path: /run/k3s/containerd # expect: runtime-socket-mount warning "`main` of Pod shop/agent mounts `/run/k3s/containerd`"
  containers:
    - name: main
      image: till:1
      volumeMounts:
        - {name: v0, mountPath: /host/0, readOnly: true}
        - {name: v1, mountPath: /host/1, readOnly: true}
        - {name: v2, mountPath: /host/2, readOnly: true}
