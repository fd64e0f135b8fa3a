# No names, another verb, another group, a Role with the built-in name, a user, a group, and a
# binding in another namespace.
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
kind: Role
metadata: {name: sccs, namespace: shop}
rules:
  - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], verbs: [use]}
  - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], verbs: [get], resourceNames: [privileged]}
  - {apiGroups: [example.com], resources: [securitycontextconstraints], verbs: [use], resourceNames: [privileged]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: sccs, namespace: shop}
roleRef: {kind: Role, name: "sccs"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: local, namespace: shop}
roleRef: {kind: Role, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: privileged, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: User, name: "system:serviceaccount:shop:till"}
  - {kind: Group, name: "system:serviceaccounts:shop"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostaccess, namespace: books}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostaccess"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: nonroot-v2, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:nonroot-v2"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
