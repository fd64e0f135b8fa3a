# A RoleBinding grants nothing on users or ClusterRoles. One role is unbound, one is in another
# namespace, and one is not in the input.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: wide}
rules:
  - {apiGroups: [""], resources: [users, groups], verbs: [impersonate]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [escalate]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: wide, namespace: shop}
roleRef: {kind: ClusterRole, name: "wide"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: books}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: shop}
roleRef: {kind: Role, name: "reader"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: unknown, namespace: shop}
roleRef: {kind: ClusterRole, name: "elsewhere"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
