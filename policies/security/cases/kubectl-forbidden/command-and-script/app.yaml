apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: a, namespace: shop}
rules: [{apiGroups: [batch], resources: [jobs], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: a, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: a}
subjects: [{kind: ServiceAccount, name: a}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      serviceAccountName: a
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [kubectl, wait, --for, condition=complete, job/migrate] # expect: kubectl-forbidden warning "Deployment shop/a runs kubectl"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      serviceAccountName: a
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -c, "echo go; kubectl -n shop delete secret old"] # expect: kubectl-forbidden warning "Deployment shop/b runs kubectl"
