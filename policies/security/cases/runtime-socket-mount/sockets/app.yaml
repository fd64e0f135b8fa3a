# A read-only mount does not stop a connection.
apiVersion: v1
kind: Pod
metadata: {name: builder, namespace: shop}
spec:
  volumes:
    - name: v0
      hostPath:
        path: /var/run/docker.sock # expect: runtime-socket-mount warning "the socket of the node's container runtime"
    - name: v1
      hostPath:
        path: /run/containerd/containerd.sock # expect: runtime-socket-mount warning "the socket of the node's container runtime"
    - name: v2
      hostPath:
        path: /run/crio/crio.sock # expect: runtime-socket-mount warning "the socket of the node's container runtime"
    - name: v3
      hostPath:
        path: /var/snap/microk8s/common/run/containerd.sock # expect: runtime-socket-mount warning "the socket of the node's container runtime"
    - name: v4
      hostPath:
        path: \\.\pipe\docker_engine # expect: runtime-socket-mount warning "the socket of the node's container runtime"
  containers:
    - name: main
      image: till:1
      volumeMounts:
        - {name: v0, mountPath: /host/0, readOnly: true}
        - {name: v1, mountPath: /host/1, readOnly: true}
        - {name: v2, mountPath: /host/2, readOnly: true}
        - {name: v3, mountPath: /host/3, readOnly: true}
        - {name: v4, mountPath: /host/4, readOnly: true}
