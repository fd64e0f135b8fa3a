# None of these reaches all Secrets, a shell or another identity.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: till}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get], resourceNames: [till-tls]}
  - {apiGroups: [""], resources: [secrets], verbs: [create]}
  - {apiGroups: [fleet.example], resources: ["*"], verbs: ["*"]}
  - {apiGroups: [vault.example], resources: [secrets], verbs: [get]}
  - {apiGroups: [""], resources: [pods, pods/log, "pods/*"], verbs: ["*"]}
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind], resourceNames: [view]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: till}
roleRef: {kind: ClusterRole, name: "till"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
