# One finding for each rule that has one.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till, namespace: shop}
rules:
  - {apiGroups: [apps], resources: [deployments], verbs: ["*"]} # expect: rbac-wildcard
  - {apiGroups: [""], resources: ["*"], verbs: [get]} # expect: rbac-wildcard
  - {apiGroups: [""], resources: [pods], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: keeper}
rules:
  - {apiGroups: [fleet.example], resources: ["*"], verbs: ["*"]} # expect: rbac-wildcard
  - {nonResourceURLs: [/metrics], verbs: ["*"]} # expect: rbac-wildcard
