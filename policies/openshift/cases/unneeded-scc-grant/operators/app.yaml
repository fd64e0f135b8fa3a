# An account that can create workloads, roles or bindings holds an SCC to pass it on. The last two
# cannot.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: privileged, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: ServiceAccount, name: editor, namespace: shop}
  - {kind: ServiceAccount, name: maker, namespace: shop}
  - {kind: ServiceAccount, name: binder, namespace: shop}
  - {kind: ServiceAccount, name: viewer, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/viewer the SCC `privileged`"
  - {kind: ServiceAccount, name: stranger, namespace: shop} # expect: unneeded-scc-grant warning "grants ServiceAccount shop/stranger the SCC `privileged`"
---
apiVersion: v1
kind: Pod
metadata: {name: editor, namespace: shop}
spec:
  serviceAccountName: editor
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: maker, namespace: shop}
spec:
  serviceAccountName: maker
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: binder, namespace: shop}
spec:
  serviceAccountName: binder
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: viewer, namespace: shop}
spec:
  serviceAccountName: viewer
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: stranger, namespace: shop}
spec:
  serviceAccountName: stranger
  containers:
    - name: main
      image: till:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: editor, namespace: books}
roleRef: {kind: ClusterRole, name: "edit"}
subjects:
  - {kind: ServiceAccount, name: editor, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: viewer, namespace: shop}
roleRef: {kind: ClusterRole, name: "view"}
subjects:
  - {kind: ServiceAccount, name: viewer, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: maker, namespace: shop}
rules:
  - {apiGroups: [apps], resources: [daemonsets], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: maker, namespace: shop}
roleRef: {kind: Role, name: "maker"}
subjects:
  - {kind: ServiceAccount, name: maker, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: stranger, namespace: shop}
rules:
  - {apiGroups: [example.com], resources: [deployments], verbs: [create]}
  - {apiGroups: [apps], resources: [deployments], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: stranger, namespace: shop}
roleRef: {kind: Role, name: "stranger"}
subjects:
  - {kind: ServiceAccount, name: stranger, namespace: shop}
