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
        - name: till_web # expect: invalid-name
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
    - name: main # expect: invalid-name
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
        - image: registry.example.com/till:1.4.2 # expect: invalid-name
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
        - {name: app.conf, emptyDir: {}} # expect: invalid-name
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
        - {name: settings, emptyDir: {}} # expect: invalid-name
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
                - name: MODE=batch # expect: invalid-name
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
data:
  conf/app.ini: "" # expect: invalid-name
