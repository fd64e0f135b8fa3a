# One finding for each rule that has one.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till, namespace: shop}
rules:
  - {apiGroups: [apps], resources: [deployments], verbs: ["*"]} # expect: rbac-wildcard note "Role shop/till allows every verb on [deployments]"
  - {apiGroups: [""], resources: ["*"], verbs: [get]} # expect: rbac-wildcard note "every resource of the core API group"
  - {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: keeper}
rules:
  - {apiGroups: [fleet.example], resources: ["*"], verbs: ["*"]} # expect: rbac-wildcard note "every verb on every resource of fleet.example"
  - {nonResourceURLs: [/metrics], verbs: ["*"]} # expect: rbac-wildcard note "ClusterRole keeper allows every verb on [/metrics]"
