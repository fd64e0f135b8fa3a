# In the whole cluster, or in one namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: deployer}
roleRef: {kind: ClusterRole, name: "cluster-admin"} # expect: cluster-admin-binding warning "and User ada `cluster-admin` in every namespace"
subjects:
  - {kind: ServiceAccount, name: deployer, namespace: shop}
  - {kind: User, name: "ada"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: owners, namespace: shop}
roleRef: {kind: ClusterRole, name: "cluster-admin"} # expect: cluster-admin-binding warning "makes Group owners `cluster-admin` in namespace shop"
subjects:
  - {kind: Group, name: "owners"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: unplaced}
roleRef: {kind: ClusterRole, name: "cluster-admin"} # expect: cluster-admin-binding warning "deployer `cluster-admin` in the binding's namespace"
subjects:
  - {kind: ServiceAccount, name: deployer}
