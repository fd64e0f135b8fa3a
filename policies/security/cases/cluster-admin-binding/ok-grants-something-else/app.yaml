# A Role of that name, another role, nobody, another API group, and the cluster's binding, which
# is only context.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: local, namespace: shop}
roleRef: {kind: Role, name: "cluster-admin"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: cluster-admin}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: empty}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
---
apiVersion: example.com/v1
kind: ClusterRoleBinding
metadata: {name: other}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
