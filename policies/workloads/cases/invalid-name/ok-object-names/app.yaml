# Dots, colons and generated names, where the kind takes them. The namespace of a cluster-scoped
# object is dropped.
apiVersion: v1
kind: ConfigMap
metadata:
  name: 3scale.example.com
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: system:Shop_Reader
  namespace: Unused
---
apiVersion: batch/v1
kind: Job
metadata:
  generateName: migrate-
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: send-the-weekly-summary-of-orders-to-all-shop-owners
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
