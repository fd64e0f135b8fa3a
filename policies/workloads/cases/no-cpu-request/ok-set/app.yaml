# On the container or on the pod. An ephemeral container cannot have resources. A limit is also the
# request.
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
            requests: {cpu: 100m}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till
spec:
  template:
    spec:
      restartPolicy: Never
      resources:
        requests: {cpu: 100m}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  ephemeralContainers:
    - name: debug
      image: registry.example.com/till:1.4.2
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      resources:
        requests: {cpu: 100m}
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
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources:
            limits: {cpu: 1}
