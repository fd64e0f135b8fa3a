# Every account holds every SCC, and its pod uses the one thing that it is named for.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: path} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: nfs} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: root} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: selinux} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork-v2, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork-v2"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: path} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: nfs} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: root} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: selinux} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostaccess, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostaccess"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid}
  - {kind: ServiceAccount, name: ipc}
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: root} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: selinux} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: anyuid, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:anyuid"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid}
  - {kind: ServiceAccount, name: ipc}
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs}
  - {kind: ServiceAccount, name: root}
  - {kind: ServiceAccount, name: selinux}
  - {kind: ServiceAccount, name: privileged}
  - {kind: ServiceAccount, name: capability}
  - {kind: ServiceAccount, name: sysctl}
  - {kind: ServiceAccount, name: proc}
  - {kind: ServiceAccount, name: seccomp}
  - {kind: ServiceAccount, name: csi}
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostmount-anyuid, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostmount-anyuid"}
subjects:
  - {kind: ServiceAccount, name: network} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: port} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs}
  - {kind: ServiceAccount, name: root}
  - {kind: ServiceAccount, name: selinux}
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostmount-anyuid-v2, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostmount-anyuid-v2"}
subjects:
  - {kind: ServiceAccount, name: network} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: port} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs}
  - {kind: ServiceAccount, name: root}
  - {kind: ServiceAccount, name: selinux}
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: privileged, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid}
  - {kind: ServiceAccount, name: ipc}
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs}
  - {kind: ServiceAccount, name: root}
  - {kind: ServiceAccount, name: selinux}
  - {kind: ServiceAccount, name: privileged}
  - {kind: ServiceAccount, name: capability}
  - {kind: ServiceAccount, name: sysctl}
  - {kind: ServiceAccount, name: proc}
  - {kind: ServiceAccount, name: seccomp}
  - {kind: ServiceAccount, name: csi}
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant
