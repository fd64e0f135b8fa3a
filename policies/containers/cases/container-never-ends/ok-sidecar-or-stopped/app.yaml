apiVersion: batch/v1
kind: Job
metadata: {name: a, namespace: shop}
spec:
  template:
    metadata: {labels: {app: a}}
    spec:
      restartPolicy: Never
      initContainers: [{name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0", restartPolicy: Always}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: Job
metadata: {name: b, namespace: shop}
spec:
  template:
    metadata: {labels: {app: b}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0", args: [--quitquitquit]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0"}
