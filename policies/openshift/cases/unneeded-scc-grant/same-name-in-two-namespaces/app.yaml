# The use in one namespace does not excuse the account of another.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: hostnetwork}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: agent, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/agent the SCC `hostnetwork`"
  - {kind: ServiceAccount, name: agent, namespace: books}
---
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: shop}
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
apiVersion: example.com/v1
kind: Runner
metadata: {name: runner, namespace: elsewhere}
spec: {serviceAccountName: agent}
