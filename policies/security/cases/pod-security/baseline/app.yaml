# Each finding is at the field that breaks the default level.
apiVersion: v1
kind: Pod
metadata:
  name: agent
  namespace: shop
  annotations:
    container.apparmor.security.beta.kubernetes.io/main: unconfined # expect: pod-security
spec:
  hostNetwork: true # expect: pod-security
  hostPID: true # expect: pod-security
  hostIPC: false
  securityContext:
    sysctls:
      - {name: net.ipv4.tcp_syncookies, value: "1"}
      - {name: net.core.somaxconn, value: "1024"} # expect: pod-security
    seLinuxOptions:
      level: s0
      type: spc_t # expect: pod-security
    seccompProfile:
      type: Unconfined # expect: pod-security
  volumes:
    - name: logs
      hostPath: # expect: pod-security
        path: /var/log
    - {name: share, nfs: {server: files, path: /}}
  containers:
    - name: main
      image: till:1
      ports:
        - containerPort: 9100 # expect: pod-security
        - containerPort: 9101
          hostPort: 9101 # expect: pod-security
      livenessProbe:
        httpGet:
          host: 127.0.0.1 # expect: pod-security
          port: 9100
      securityContext:
        privileged: true # expect: pod-security
        procMount: Unmasked # expect: pod-security
        appArmorProfile:
          type: Unconfined # expect: pod-security
        capabilities:
          add:
            - CHOWN
            - NET_ADMIN # expect: pod-security
