# The same wave is in time, and waves are numbers. Argo CD moves CRDs and Namespaces ahead, and
# does not wait for a CronJob or for no replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: same
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "9"
spec:
  selector: {matchLabels: {app: same}}
  template:
    metadata: {labels: {app: same}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/same:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: later
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "10"
spec:
  selector: {matchLabels: {app: later}}
  template:
    metadata: {labels: {app: later}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/later:1.4.0
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: sweep
  namespace: shop
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          serviceAccountName: till
          containers:
            - name: main
              image: registry.example.com/sweep:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idle
  namespace: shop
spec:
  replicas: 0
  selector: {matchLabels: {app: idle}}
  template:
    metadata: {labels: {app: idle}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/idle:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: plain
  namespace: shop
spec:
  selector: {matchLabels: {app: plain}}
  template:
    metadata: {labels: {app: plain}}
    spec:
      serviceAccountName: default
      containers:
        - name: main
          image: registry.example.com/plain:1.4.0
---
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "9"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "9"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
  annotations:
    argocd.argoproj.io/sync-wave: "20"
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    argocd.argoproj.io/sync-wave: "20"
