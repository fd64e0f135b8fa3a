apiVersion: batch/v1
kind: CronJob
metadata: {name: a, namespace: shop}
spec:
  schedule: "* */6 * * *" # expect: unintended-schedule warning "minute of the hours that it names"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: b, namespace: shop}
spec:
  schedule: "0 3 * * *"
  startingDeadlineSeconds: 5 # expect: unintended-schedule warning "skipped unless it starts within 5 seconds"
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}}}}
