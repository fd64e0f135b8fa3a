apiVersion: v1
kind: Pod
metadata: {name: network, namespace: shop}
spec:
  serviceAccountName: network
  hostNetwork: true
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: port, namespace: shop}
spec:
  serviceAccountName: port
  containers:
    - name: main
      image: till:1
      ports: [{containerPort: 80, hostPort: 80}]
---
apiVersion: v1
kind: Pod
metadata: {name: pid, namespace: shop}
spec:
  serviceAccountName: pid
  hostPID: true
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: ipc, namespace: shop}
spec:
  serviceAccountName: ipc
  hostIPC: true
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: path, namespace: shop}
spec:
  serviceAccountName: path
  volumes: [{name: v, hostPath: {path: /var/log}}]
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: nfs, namespace: shop}
spec:
  serviceAccountName: nfs
  volumes: [{name: v, nfs: {server: files, path: /}}]
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: root, namespace: shop}
spec:
  serviceAccountName: root
  securityContext: {runAsUser: 0}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: selinux, namespace: shop}
spec:
  serviceAccountName: selinux
  containers:
    - name: main
      image: till:1
      securityContext: {seLinuxOptions: {type: spc_t}}
---
apiVersion: v1
kind: Pod
metadata: {name: privileged, namespace: shop}
spec:
  serviceAccountName: privileged
  containers:
    - name: main
      image: till:1
      securityContext: {privileged: true}
---
apiVersion: v1
kind: Pod
metadata: {name: capability, namespace: shop}
spec:
  serviceAccountName: capability
  containers:
    - name: main
      image: till:1
      securityContext: {capabilities: {add: [CHOWN]}}
---
apiVersion: v1
kind: Pod
metadata: {name: sysctl, namespace: shop}
spec:
  serviceAccountName: sysctl
  securityContext: {sysctls: [{name: net.core.somaxconn, value: "1024"}]}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: proc, namespace: shop}
spec:
  serviceAccountName: proc
  containers:
    - name: main
      image: till:1
      securityContext: {procMount: Unmasked}
---
apiVersion: v1
kind: Pod
metadata: {name: seccomp, namespace: shop}
spec:
  serviceAccountName: seccomp
  securityContext: {seccompProfile: {type: Localhost, localhostProfile: till}}
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: csi, namespace: shop}
spec:
  serviceAccountName: csi
  volumes: [{name: v, csi: {driver: disk.example.com}}]
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: tame, namespace: shop}
spec:
  serviceAccountName: tame
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  volumes: [{name: a, emptyDir: {}}, {name: b, secret: {secretName: till}}]
  containers:
    - name: main
      image: till:1
      ports: [{containerPort: 80, hostPort: 0}]
      securityContext: {capabilities: {add: [NET_BIND_SERVICE]}}
