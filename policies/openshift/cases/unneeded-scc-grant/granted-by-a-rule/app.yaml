# Wildcards grant too, and one finding covers all the SCCs that are not used.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: sccs}
rules:
  - {apiGroups: ["*"], resources: ["*"], verbs: [use], resourceNames: [hostnetwork, hostaccess, privileged]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: sccs}
roleRef: {kind: ClusterRole, name: "sccs"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: unneeded-scc-grant warning "shop/till the SCCs `hostaccess`, `hostnetwork`, `privileged`"
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  serviceAccountName: till
  containers:
    - name: main
      image: till:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: outer}
aggregationRule:
  clusterRoleSelectors: [{matchLabels: {to-outer: "true"}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: part
  labels: {to-outer: "true"}
rules:
  - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], verbs: ["*"], resourceNames: [hostnetwork]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: outer, namespace: shop}
roleRef: {kind: ClusterRole, name: "outer"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/till the SCC `hostnetwork`"
