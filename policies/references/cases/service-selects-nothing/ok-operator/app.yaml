# A custom resource, or an account that can create workloads, may give pods that no manifest shows.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {role: primary}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Namespace
metadata: {name: books}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: books}
spec:
  template:
    metadata: {labels: {app: operator}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: operator, namespace: books}
roleRef: {kind: ClusterRole, name: edit}
subjects: [{kind: ServiceAccount, name: operator}]
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: books}
spec:
  selector: {role: primary}
  ports:
    - {name: web, port: 80, targetPort: 8080}
