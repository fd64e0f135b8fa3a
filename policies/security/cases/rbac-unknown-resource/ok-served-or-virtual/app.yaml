apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: till
rules:
  - {apiGroups: ["", apps], resources: [pods, deployments/scale], verbs: [get]}
  - {apiGroups: [extensions], resources: [ingresses], verbs: [get]}
  - {apiGroups: [networking.k8s.io], resources: [ingresses], verbs: [get]}
  - {apiGroups: [policy], resources: [podsecuritypolicies], verbs: [use]}
  - {apiGroups: [""], resources: [users, nodes/metrics], verbs: [impersonate]}
  - {apiGroups: [example.com], resources: [widgets], verbs: [frob]}
  - {apiGroups: ["*"], resources: [anything], verbs: [get]}
  - {apiGroups: [apps], resources: ["*"], verbs: ["*"]}
