# Every account holds every SCC, and its pod uses the one thing that it is named for.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/pid the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/ipc the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: path} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/path the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: nfs} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/nfs the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: root} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/root the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: selinux} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/selinux the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/privileged the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/capability the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/sysctl the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/proc the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/seccomp the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/csi the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/tame the SCC `hostnetwork`"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork-v2, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork-v2"}
subjects:
  - {kind: ServiceAccount, name: network}
  - {kind: ServiceAccount, name: port}
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/pid the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/ipc the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: path} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/path the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: nfs} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/nfs the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: root} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/root the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: selinux} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/selinux the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant warning "ServiceAccount shop/privileged the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant warning "ServiceAccount shop/capability the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/sysctl the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/proc the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/seccomp the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/csi the SCC `hostnetwork-v2`"
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/tame the SCC `hostnetwork-v2`"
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
  - {kind: ServiceAccount, name: nfs} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/nfs the SCC `hostaccess`"
  - {kind: ServiceAccount, name: root} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/root the SCC `hostaccess`"
  - {kind: ServiceAccount, name: selinux} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/selinux the SCC `hostaccess`"
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/privileged the SCC `hostaccess`"
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/capability the SCC `hostaccess`"
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/sysctl the SCC `hostaccess`"
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/proc the SCC `hostaccess`"
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/seccomp the SCC `hostaccess`"
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/csi the SCC `hostaccess`"
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/tame the SCC `hostaccess`"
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
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "shop/anyuid grants ServiceAccount shop/tame the SCC `anyuid`"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostmount-anyuid, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostmount-anyuid"}
subjects:
  - {kind: ServiceAccount, name: network} # expect: unneeded-scc-grant warning "ServiceAccount shop/network the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: port} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/port the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/pid the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/ipc the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs}
  - {kind: ServiceAccount, name: root}
  - {kind: ServiceAccount, name: selinux}
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant warning "ServiceAccount shop/privileged the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant warning "ServiceAccount shop/capability the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/sysctl the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/proc the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant warning "ServiceAccount shop/seccomp the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/csi the SCC `hostmount-anyuid`"
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/tame the SCC `hostmount-anyuid`"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostmount-anyuid-v2, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostmount-anyuid-v2"}
subjects:
  - {kind: ServiceAccount, name: network} # expect: unneeded-scc-grant warning "ServiceAccount shop/network the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: port} # expect: unneeded-scc-grant warning "ServiceAccount shop/port the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: pid} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/pid the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: ipc} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/ipc the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: path}
  - {kind: ServiceAccount, name: nfs}
  - {kind: ServiceAccount, name: root}
  - {kind: ServiceAccount, name: selinux}
  - {kind: ServiceAccount, name: privileged} # expect: unneeded-scc-grant warning "ServiceAccount shop/privileged the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: capability} # expect: unneeded-scc-grant warning "ServiceAccount shop/capability the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: sysctl} # expect: unneeded-scc-grant warning "ServiceAccount shop/sysctl the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: proc} # expect: unneeded-scc-grant warning "ServiceAccount shop/proc the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: seccomp} # expect: unneeded-scc-grant warning "ServiceAccount shop/seccomp the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: csi} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/csi the SCC `hostmount-anyuid-v2`"
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "ServiceAccount shop/tame the SCC `hostmount-anyuid-v2`"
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
  - {kind: ServiceAccount, name: tame} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/tame the SCC `privileged`"
