# Variables, arguments and tolerations.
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
          env:
            - name: PORT
              value: 8080 # expect: non-string-value error "Deployment till is read as a number"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till
spec:
  template:
    spec:
      restartPolicy: Never
      initContainers:
        - name: setup
          image: registry.example.com/till:1.4.2
          env:
            - {name: DEBUG, value: off} # expect: non-string-value error "Job till is read as a boolean"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      command:
        - sleep
        - 3600 # expect: non-string-value error "Pod till is read as a number"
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
      tolerations:
        - {key: spot, value: true} # expect: non-string-value error "DaemonSet till is read as a boolean"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
