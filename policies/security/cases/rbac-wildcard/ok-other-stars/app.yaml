# These stars are not every verb or every resource.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: scaler}
rules:
  - {apiGroups: ["*"], resources: ["*/scale"], verbs: [get, update]}
  - {nonResourceURLs: ["*"], verbs: [get]}
  - null
