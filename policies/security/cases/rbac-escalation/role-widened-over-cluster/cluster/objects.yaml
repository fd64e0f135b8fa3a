apiVersion: v1
kind: ServiceAccount
metadata: {name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: till, namespace: shop}
roleRef: {kind: Role, name: "till"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: old}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: ServiceAccount, name: old, namespace: shop}
