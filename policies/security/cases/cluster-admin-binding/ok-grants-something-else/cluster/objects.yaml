apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: deployer}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: ServiceAccount, name: deployer, namespace: shop}
