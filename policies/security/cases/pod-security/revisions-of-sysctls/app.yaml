# More sysctls are safe from 1.27, 1.29, 1.32 and 1.37.
apiVersion: v1
kind: Namespace
metadata:
  name: at-26
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.26
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: at-26}
spec:
  securityContext:
    sysctls:
      - {name: net.ipv4.ip_local_reserved_ports, value: "1"} # expect: pod-security error "sets the sysctl `net.ipv4.ip_local_reserved_ports`,"
      - {name: net.ipv4.tcp_keepalive_time, value: "1"} # expect: pod-security error "at-26/till sets the sysctl `net.ipv4.tcp_keepalive_time`,"
      - {name: net.ipv4.tcp_rmem, value: "1"} # expect: pod-security error "sysctls: Pod at-26/till sets the sysctl `net.ipv4.tcp_rmem`,"
      - {name: net.ipv4.tcp_notsent_lowat, value: "1"} # expect: pod-security error "Pod at-26/till sets the sysctl `net.ipv4.tcp_notsent_lowat`,"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: at-27
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.27
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: at-27}
spec:
  securityContext:
    sysctls:
      - {name: net.ipv4.ip_local_reserved_ports, value: "1"}
      - {name: net.ipv4.tcp_keepalive_time, value: "1"} # expect: pod-security error "at-27/till sets the sysctl `net.ipv4.tcp_keepalive_time`,"
      - {name: net.ipv4.tcp_rmem, value: "1"} # expect: pod-security error "sysctls: Pod at-27/till sets the sysctl `net.ipv4.tcp_rmem`,"
      - {name: net.ipv4.tcp_notsent_lowat, value: "1"} # expect: pod-security error "Pod at-27/till sets the sysctl `net.ipv4.tcp_notsent_lowat`,"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: at-29
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.29
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: at-29}
spec:
  securityContext:
    sysctls:
      - {name: net.ipv4.ip_local_reserved_ports, value: "1"}
      - {name: net.ipv4.tcp_keepalive_time, value: "1"}
      - {name: net.ipv4.tcp_rmem, value: "1"} # expect: pod-security error "sysctls: Pod at-29/till sets the sysctl `net.ipv4.tcp_rmem`,"
      - {name: net.ipv4.tcp_notsent_lowat, value: "1"} # expect: pod-security error "Pod at-29/till sets the sysctl `net.ipv4.tcp_notsent_lowat`,"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: at-32
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.32
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: at-32}
spec:
  securityContext:
    sysctls:
      - {name: net.ipv4.ip_local_reserved_ports, value: "1"}
      - {name: net.ipv4.tcp_keepalive_time, value: "1"}
      - {name: net.ipv4.tcp_rmem, value: "1"}
      - {name: net.ipv4.tcp_notsent_lowat, value: "1"} # expect: pod-security error "Pod at-32/till sets the sysctl `net.ipv4.tcp_notsent_lowat`,"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: at-37
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/enforce-version: v1.37
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: at-37}
spec:
  securityContext:
    sysctls:
      - {name: net.ipv4.ip_local_reserved_ports, value: "1"}
      - {name: net.ipv4.tcp_keepalive_time, value: "1"}
      - {name: net.ipv4.tcp_rmem, value: "1"}
      - {name: net.ipv4.tcp_notsent_lowat, value: "1"}
  containers:
    - name: main
      image: till:1
