# These roles are known without being in the input.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: a}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: ServiceAccount, name: deployer, namespace: shop} # expect: rbac-escalation note "any role, escalate roles in every namespace"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: b, namespace: shop}
roleRef: {kind: ClusterRole, name: "edit"}
subjects:
  - {kind: ServiceAccount, name: editor, namespace: shop} # expect: rbac-escalation note "into pods, impersonate others in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: c, namespace: shop}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: ServiceAccount, name: viewer, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: d, namespace: shop}
roleRef: {kind: Role, name: "admin"}
subjects:
  - {kind: ServiceAccount, name: local, namespace: shop}
