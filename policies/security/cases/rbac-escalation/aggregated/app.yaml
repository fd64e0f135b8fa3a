# The bound role gets its rules through another. The two select each other.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: outer
  labels: {to-inner: "true"}
aggregationRule:
  clusterRoleSelectors: [{matchLabels: {to-outer: "true"}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: inner
  labels: {to-outer: "true"}
aggregationRule:
  clusterRoleSelectors: [{matchLabels: {to-inner: "true"}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: reader
  labels: {to-inner: "true"}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: till, namespace: shop}
roleRef: {kind: ClusterRole, name: "outer"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: rbac-escalation note "can read all Secrets in namespace shop"
