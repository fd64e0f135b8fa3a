# The binding is in the cluster, so the new rule gets the finding.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till, namespace: shop}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [get]} # expect: rbac-escalation note "can read all Secrets in namespace shop"
