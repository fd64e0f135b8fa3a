# None of these is a caller without a login. The last is a kind of another API group.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: members}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: Group, name: "system:authenticated"}
  - {kind: ServiceAccount, name: anonymous, namespace: shop}
  - {kind: User, name: "system:unauthenticated"}
  - null
---
apiVersion: example.com/v1
kind: RoleBinding
metadata: {name: other, namespace: shop}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: Group, name: "system:unauthenticated"}
