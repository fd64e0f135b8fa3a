# An object without a namespace may be in any.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: till} # expect: unneeded-scc-grant warning "hostnetwork grants ServiceAccount till the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: agent}
---
apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  serviceAccountName: till
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: agent}
spec:
  serviceAccountName: agent
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: books}
spec:
  serviceAccountName: agent
  hostNetwork: true
  containers:
    - name: main
      image: till:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostaccess, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostaccess"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/till the SCC `hostaccess`"
