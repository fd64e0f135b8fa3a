# What is filled in later may be a use, or may be this account.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostnetwork, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects:
  - {kind: ServiceAccount, name: till, namespace: shop}
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  serviceAccountName: till
  hostNetwork: ${HOST_NETWORK}
  containers:
    - name: main
      image: till:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: hostaccess, namespace: books}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostaccess"}
subjects:
  - {kind: ServiceAccount, name: ledger, namespace: books}
---
apiVersion: v1
kind: Pod
metadata: {name: ledger, namespace: books}
spec:
  serviceAccountName: ledger
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: books}
spec:
  serviceAccountName: ${ACCOUNT}
  hostPID: true
  containers:
    - name: main
      image: till:1
