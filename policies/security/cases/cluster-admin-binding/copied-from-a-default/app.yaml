# The label of a default binding does not excuse a subject that was added.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: dashboard
  labels: {kubernetes.io/bootstrapping: rbac-defaults}
roleRef: {kind: ClusterRole, name: "cluster-admin"} # expect: cluster-admin-binding warning "shop/dashboard `cluster-admin` in every namespace"
subjects:
  - {kind: ServiceAccount, name: dashboard, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cluster-admin
  labels: {kubernetes.io/bootstrapping: rbac-defaults}
roleRef: {kind: ClusterRole, name: "cluster-admin"} # expect: cluster-admin-binding warning "makes User ada `cluster-admin` in every namespace"
subjects:
  - {kind: Group, name: "system:masters"}
  - {kind: User, name: "ada"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: "system:ci"}
roleRef: {kind: ClusterRole, name: "cluster-admin"} # expect: cluster-admin-binding warning "ServiceAccount shop/ci `cluster-admin` in every namespace"
subjects:
  - {kind: ServiceAccount, name: ci, namespace: shop}
