# Accounts that every namespace has, an operator makes, a template fills in or `external` lists; and
# workloads that are owned or over.
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: build, namespace: shop}
spec:
  template:
    metadata: {labels: {app: build}}
    spec:
      serviceAccountName: builder
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: backup, namespace: shop}
spec:
  template:
    metadata: {labels: {app: backup}}
    spec:
      serviceAccountName: orders-backup
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  template:
    metadata: {labels: {app: a}}
    spec:
      serviceAccountName: "${ACCOUNT}"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  template:
    metadata: {labels: {app: b}}
    spec:
      serviceAccountName: $(ACCOUNT)
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  template:
    metadata: {labels: {app: c}}
    spec:
      serviceAccountName: from-terraform
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: d
  namespace: shop
  ownerReferences: [{kind: Database, name: orders, controller: true}]
spec:
  template:
    metadata: {labels: {app: d}}
    spec:
      serviceAccountName: gone
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata: {name: hook, namespace: shop}
spec:
  template:
    metadata: {labels: {app: hook}}
    spec:
      serviceAccountName: gone
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
status:
  conditions: [{type: Complete, status: "True"}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: till, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till
      serviceAccount: stale
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: "${ENV}-kiosk", namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk, namespace: shop}
spec:
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      serviceAccountName: test-kiosk
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: shop}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: only-bound}]
