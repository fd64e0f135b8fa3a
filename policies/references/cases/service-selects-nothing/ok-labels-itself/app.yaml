# The pods may label their own leader.
apiVersion: apps/v1
kind: Deployment
metadata: {name: db}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - name: main
          image: db:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: db}
rules: [{apiGroups: [""], resources: [pods], verbs: [patch]}]
---
apiVersion: v1
kind: Service
metadata: {name: db}
spec:
  selector: {app: db, role: leader}
