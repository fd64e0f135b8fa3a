# Each binding has the role that is beside it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till, namespace: shop}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: till, namespace: shop}
roleRef: {kind: Role, name: "till"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop} # expect: rbac-escalation note "can read all Secrets in namespace shop"
