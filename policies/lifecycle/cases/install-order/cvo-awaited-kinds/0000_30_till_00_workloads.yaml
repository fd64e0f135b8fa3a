# The CVO waits for a DaemonSet and a Job, but not for a StatefulSet or a CronJob.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: shop
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      serviceAccountName: till # expect: install-order warning "(level 30 of `till`) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/agent:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: setup
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till # expect: install-order warning "(level 30 of `till`) needs ServiceAccount shop/till"
      containers:
        - name: main
          image: registry.example.com/setup:1.4.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/db:1.4.0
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
