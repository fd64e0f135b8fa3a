# No runtime listens at these.
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: shop}
spec:
  volumes:
    - name: v0
      hostPath:
        path: /
    - name: v1
      hostPath:
        path: /run/flannel
    - name: v2
      hostPath:
        path: /run/xtables.lock
    - name: v3
      hostPath:
        path: /var/run/dbus/system_bus_socket
    - name: v4
      hostPath:
        path: /var/lib/docker/containers
    - name: v5
      hostPath:
        path: /var/lib/containerd
    - name: v6
      hostPath:
        path: /var/lib/kubelet/plugins/disk/csi.sock
    - name: v7
      hostPath:
        path: "${SOCKET}"
  containers:
    - name: main
      image: till:1
      volumeMounts:
        - {name: v0, mountPath: /host/0, readOnly: true}
        - {name: v1, mountPath: /host/1, readOnly: true}
        - {name: v2, mountPath: /host/2, readOnly: true}
        - {name: v3, mountPath: /host/3, readOnly: true}
        - {name: v4, mountPath: /host/4, readOnly: true}
        - {name: v5, mountPath: /host/5, readOnly: true}
        - {name: v6, mountPath: /host/6, readOnly: true}
        - {name: v7, mountPath: /host/7, readOnly: true}
