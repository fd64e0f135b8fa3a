# The account gets the finding, also where nothing names a namespace.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till # expect: rbac-escalation note "read all Secrets in the binding's namespace"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: till}
roleRef: {kind: Role, name: "till"}
subjects:
  - {kind: ServiceAccount, name: till}
