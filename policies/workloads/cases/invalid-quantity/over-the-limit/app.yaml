# Amounts are compared by value.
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
            requests: {cpu: 2} # expect: invalid-quantity error "`cpu`, more than its limit of 500m"
            limits: {cpu: 500m}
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
        - name: main
          image: registry.example.com/till:1.4.2
          resources:
            requests: {memory: 1Gi} # expect: invalid-quantity error "`memory`, more than its limit of 1G"
            limits: {memory: 1G}
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  resources:
    requests: {memory: 2Gi} # expect: invalid-quantity error "`memory`, more than its limit of 1Gi"
    limits: {memory: 1Gi}
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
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
            limits: {cpu: -1} # expect: invalid-quantity error "`cpu: -1` in container `main` of DaemonSet till"
---
apiVersion: v1
kind: LimitRange
metadata:
  name: till
spec:
  limits:
    - type: Container
      defaultRequest: {cpu: 2} # expect: invalid-quantity error "`cpu`, more than its limit of 1"
      default: {cpu: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: blank
spec:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      resources:
        requests: {cpu: 100m}
        limits:
          cpu: # expect: invalid-quantity error "Pod blank has an empty `cpu` limit"
