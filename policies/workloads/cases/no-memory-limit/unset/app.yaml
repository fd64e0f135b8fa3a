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
            limits: {cpu: 100m} # expect: no-memory-limit note "of Deployment till has no memory limit"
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
            - name: setup # expect: no-memory-limit note "of CronJob till has no memory limit"
              image: registry.example.com/till:1.4.2
            - name: proxy # expect: no-memory-limit note "of CronJob till has no memory limit"
              image: registry.example.com/till:1.4.2
              restartPolicy: Always
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
              resources:
                limits: {memory: 128Mi}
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
        - name: main # expect: no-memory-limit note "of Rollout till has no memory limit"
          image: registry.example.com/till:1.4.2
