# An operator makes pods for these accounts that the input does not show.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: privileged, namespace: shop}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: ServiceAccount, name: runner, namespace: shop}
  - {kind: ServiceAccount, name: task, namespace: shop}
  - {kind: ServiceAccount, name: chart, namespace: shop}
---
apiVersion: v1
kind: Pod
metadata: {name: runner, namespace: shop}
spec:
  serviceAccountName: runner
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: task, namespace: shop}
spec:
  serviceAccountName: task
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: chart, namespace: shop}
spec:
  serviceAccountName: chart
  containers:
    - name: main
      image: till:1
---
apiVersion: example.com/v1
kind: Runner
metadata: {name: runner, namespace: shop}
spec:
  serviceAccountName: runner
  tasks: [{serviceAccount: task}]
  values: {serviceAccount: {name: chart}}
