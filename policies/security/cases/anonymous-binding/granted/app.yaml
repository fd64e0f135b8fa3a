# Each subject that stands for anyone is reported.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: open}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
  - {kind: Group, name: "system:unauthenticated"} # expect: anonymous-binding warning "open gives ClusterRole view to Group system:unauthenticated"
  - {kind: User, name: "system:anonymous"} # expect: anonymous-binding warning "open gives ClusterRole view to User system:anonymous"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: open, namespace: shop}
roleRef: {kind: Role, name: "reader"}
subjects:
  - {kind: Group, name: "system:unauthenticated"} # expect: anonymous-binding warning "shop/open gives Role reader to Group system:unauthenticated"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: copied
  labels: {kubernetes.io/bootstrapping: rbac-defaults}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: Group, name: "system:unauthenticated"} # expect: anonymous-binding warning "gives ClusterRole view to Group system:unauthenticated"
