apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: till
  namespace: shop
rules:
  - {apiGroups: [""], resources: [deployments], verbs: [get]} # expect: rbac-unknown-resource
  - {apiGroups: [""], resources: [secret], verbs: [get]} # expect: rbac-unknown-resource
  - {apiGroups: [""], resources: [pods/logs], verbs: [get]} # expect: rbac-unknown-resource
  - {apiGroups: [apps/v1], resources: [statefulsets], verbs: [get]} # expect: rbac-unknown-resource
  - {apiGroups: [extensions], resources: [ingresses], verbs: [get]} # expect: rbac-unknown-resource
  - {apiGroups: [example.com], resources: [Widget], verbs: [get]} # expect: rbac-unknown-resource
  - {apiGroups: [""], resources: [pods], verbs: [read]} # expect: rbac-unknown-resource
  - {apiGroups: [""], resources: [nodes], verbs: [list]} # expect: rbac-unknown-resource
