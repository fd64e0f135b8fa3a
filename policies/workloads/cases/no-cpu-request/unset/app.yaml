# Init containers and sidecars count, and so do custom workloads.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources:
            requests: {memory: 128Mi} # expect: no-cpu-request note "`main` of Deployment till requests no CPU"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: till
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          initContainers:
            - name: setup # expect: no-cpu-request note "`setup` of CronJob till requests no CPU"
              image: registry.example.com/till:1.4.2
            - name: proxy # expect: no-cpu-request note "`proxy` of CronJob till requests no CPU"
              image: registry.example.com/till:1.4.2
              restartPolicy: Always
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
              resources:
                requests: {cpu: 100m}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main # expect: no-cpu-request note "`main` of Rollout till requests no CPU"
          image: registry.example.com/till:1.4.2
