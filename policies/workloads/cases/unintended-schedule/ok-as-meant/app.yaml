apiVersion: batch/v1
kind: CronJob
metadata: {name: a, namespace: shop}
spec:
  schedule: "* * * * *"
  startingDeadlineSeconds: 60
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: b, namespace: shop}
spec:
  schedule: "* 9-17 * * 1-5"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: c, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}}}}
