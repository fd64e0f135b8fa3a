# The annotation excuses only the SCC that it names.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: privileged, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/till the SCC `privileged`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata:
      annotations: {openshift.io/required-scc: hostnetwork}
    spec:
      serviceAccountName: till
      containers: [{name: main}]
