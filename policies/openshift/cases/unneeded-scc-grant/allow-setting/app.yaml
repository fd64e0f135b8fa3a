# Only the account that the setting names is excused.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: edge-proxy, namespace: shop}
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/till the SCC `hostnetwork`"
---
apiVersion: v1
kind: Pod
metadata: {name: edge-proxy, namespace: shop}
spec:
  serviceAccountName: edge-proxy
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  serviceAccountName: till
  containers:
    - name: main
      image: till:1
