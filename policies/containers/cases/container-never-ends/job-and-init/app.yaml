apiVersion: batch/v1
kind: Job
metadata: {name: a, namespace: shop}
spec:
  template:
    metadata: {labels: {app: a}}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
        - {name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0"} # expect: container-never-ends warning "`proxy` of Job shop/a is a server"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      initContainers: [{name: proxy, image: "gcr.io/cloud-sql-connectors/cloud-sql-proxy:2.14.0"}] # expect: container-never-ends warning "`proxy` of Deployment shop/b is a server"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
