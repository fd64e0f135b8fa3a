# An account as a user, and all the accounts of a namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: shop}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: shop}
roleRef: {kind: Role, name: "reader"}
subjects:
  - {kind: User, name: "system:serviceaccount:shop:till"} # expect: rbac-escalation note "can read all Secrets in namespace shop"
  - {kind: Group, name: "system:serviceaccounts:shop"} # expect: rbac-escalation note "can read all Secrets in namespace shop"
  - {kind: User, name: "ada"}
  - {kind: Group, name: "owners"}
