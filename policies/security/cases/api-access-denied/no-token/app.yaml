apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
automountServiceAccountToken: false # expect: api-access-denied warning "Deployment shop/a gets no token"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: till
  namespace: shop
rules:
  - {apiGroups: [""], resources: [pods], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: till
  namespace: shop
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: till}
subjects: [{kind: ServiceAccount, name: till, namespace: shop}]
