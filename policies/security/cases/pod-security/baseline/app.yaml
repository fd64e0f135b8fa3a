# Each finding is at the field that breaks the default level.
apiVersion: v1
kind: Pod
metadata:
  name: agent
  namespace: shop
  annotations:
    container.apparmor.security.beta.kubernetes.io/main: unconfined # expect: pod-security warning "forbidden AppArmor profiles: Pod shop/agent asks for the"
spec:
  hostNetwork: true # expect: pod-security warning "namespaces: Pod shop/agent sets `hostNetwork: true`, which"
  hostPID: true # expect: pod-security warning "host namespaces: Pod shop/agent sets `hostPID: true`, which"
  hostIPC: false
  securityContext:
    sysctls:
      - {name: net.ipv4.tcp_syncookies, value: "1"}
      - {name: net.core.somaxconn, value: "1024"} # expect: pod-security warning "Pod shop/agent sets the sysctl `net.core.somaxconn`,"
    seLinuxOptions:
      level: s0
      type: spc_t # expect: pod-security warning "Pod shop/agent sets the SELinux type `spc_t`,"
    seccompProfile:
      type: Unconfined # expect: pod-security warning "sets `seccompProfile.type: Unconfined`, which breaks"
  volumes:
    - name: logs
      hostPath: # expect: pod-security warning "volumes: Pod shop/agent mounts the node's `/var/log`,"
        path: /var/log
    - {name: share, nfs: {server: files, path: /}}
  containers:
    - name: main
      image: till:1
      ports:
        - containerPort: 9100 # expect: pod-security warning "hostPort: container `main` of Pod shop/agent opens port"
        - containerPort: 9101
          hostPort: 9101 # expect: pod-security warning "hostPort: container `main` of Pod shop/agent sets `hostPort:"
      livenessProbe:
        httpGet:
          host: 127.0.0.1 # expect: pod-security warning "probe or lifecycle host"
          port: 9100
      securityContext:
        privileged: true # expect: pod-security warning "container `main` of Pod shop/agent sets `privileged:"
        procMount: Unmasked # expect: pod-security warning "container `main` of Pod shop/agent sets `procMount:"
        appArmorProfile:
          type: Unconfined # expect: pod-security warning "AppArmor profiles: container `main` of Pod shop/agent"
        capabilities:
          add:
            - CHOWN
            - NET_ADMIN # expect: pod-security warning "capabilities: container `main` of Pod shop/agent adds"
