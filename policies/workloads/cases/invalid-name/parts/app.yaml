# Containers, volumes, variables and keys.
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
        - name: till_web # expect: invalid-name error "in Deployment till may not contain `_`"
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  initContainers:
    - name: main
      image: registry.example.com/till:1.4.2
  containers:
    - name: main # expect: invalid-name error "`main` is used twice in Pod till"
      image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - image: registry.example.com/till:1.4.2 # expect: invalid-name error "container of Job till has no name"
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      volumes:
        - {name: app.conf, emptyDir: {}} # expect: invalid-name error "in DaemonSet till may not contain `.`"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      volumes:
        - {name: settings, emptyDir: {}}
        - {name: settings, emptyDir: {}} # expect: invalid-name error "`settings` is used twice in ReplicaSet till"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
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
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
              env:
                - name: MODE=batch # expect: invalid-name error "in CronJob till may not contain `=`"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
data:
  conf/app.ini: "" # expect: invalid-name error "in ConfigMap till may not contain `/`"
