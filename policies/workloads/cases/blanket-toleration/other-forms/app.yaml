# A failure key needs no operator, and every kind of workload counts.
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
          tolerations:
            - key: node.kubernetes.io/not-ready # expect: blanket-toleration warning "tolerates `node.kubernetes.io/not-ready` with no time limit"
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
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
      tolerations:
        - operator: Exists # expect: blanket-toleration warning "tolerates every taint with no time limit"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
  annotations: {kubernetes.io/config.source: api}
spec:
  tolerations:
    - operator: Exists # expect: blanket-toleration warning "tolerates every taint with no time limit"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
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
      priorityClassName: system-node-critical
      tolerations:
        - operator: Exists # expect: blanket-toleration warning "tolerates every taint with no time limit"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
