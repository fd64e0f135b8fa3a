# A cluster comes with these.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cluster-admin
  labels: {kubernetes.io/bootstrapping: rbac-defaults}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: Group, name: "system:masters"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: "kubeadm:cluster-admins"}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: Group, name: "kubeadm:cluster-admins"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: "eks:addon-cluster-admin"}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: User, name: "eks:addon-manager"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: cluster-admins}
roleRef: {kind: ClusterRole, name: "cluster-admin"}
subjects:
  - {kind: Group, name: "system:cluster-admins"}
  - {kind: User, name: "system:admin"}
