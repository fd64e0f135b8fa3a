apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: a, namespace: shop}
rules:
  - {apiGroups: [policies], resources: [poddisruptionbudgets], verbs: [get]} # expect: rbac-unknown-resource warning "Role shop/a names `policies`"
