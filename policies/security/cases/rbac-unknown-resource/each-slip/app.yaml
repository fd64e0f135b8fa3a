apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: till
  namespace: shop
rules:
  - {apiGroups: [""], resources: [deployments], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/till names `deployments`"
  - {apiGroups: [""], resources: [secret], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/till names `secret`"
  - {apiGroups: [""], resources: [pods/logs], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/till names `pods/logs`"
  - {apiGroups: [apps/v1], resources: [statefulsets], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/till names `apps/v1`"
  - {apiGroups: [extensions], resources: [ingresses], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/till names `ingresses`"
  - {apiGroups: [example.com], resources: [Widget], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/till names `Widget`"
  - {apiGroups: [""], resources: [pods], verbs: [read]} # expect: rbac-unknown-resource warning "Role shop/till names the verb `read`"
  - {apiGroups: [""], resources: [nodes], verbs: [list]} # expect: rbac-unknown-resource warning "Role shop/till cannot grant `nodes`"
