# One fault in each object, so that the server is asked about each.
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
            limits: {memory: 768MB} # expect: invalid-quantity error "`memory: 768MB` in container `main` of Deployment till"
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
            - name: setup
              image: registry.example.com/till:1.4.2
              resources:
                requests: {cpu: 1 core} # expect: invalid-quantity error "`cpu: 1 core` in container `setup` of CronJob"
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  volumes:
    - name: scratch
      emptyDir: {sizeLimit: 1gi} # expect: invalid-quantity error "`sizeLimit: 1gi` in Pod till is not a"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: whole
spec:
  resources:
    limits: {memory: 1GiB} # expect: invalid-quantity error "`memory: 1GiB` in Pod whole is not a"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: till
spec:
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1GB}}} # expect: invalid-quantity error "`storage: 1GB` in StatefulSet till is not a"
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: claiming
spec:
  volumes:
    - name: scratch
      ephemeral:
        volumeClaimTemplate:
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1GB}}} # expect: invalid-quantity error "`storage: 1GB` in Pod claiming is not a"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
