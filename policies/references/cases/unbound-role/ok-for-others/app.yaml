apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: till-viewer-role}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: baskets, labels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: agent}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: granter}
rules: [{verbs: [bind], resources: [clusterroles], resourceNames: [agent]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: granter}
roleRef: {kind: Role, name: granter}
subjects: [{kind: ServiceAccount, name: till}]
