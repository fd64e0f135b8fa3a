# One fault in each object, so that the server is asked about each.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: float
  labels:
    version: 1.10 # expect: non-string-value error "ServiceAccount float is read as a number"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: switch
  annotations:
    example.com/audit: on # expect: non-string-value error "ServiceAccount switch is read as a boolean"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: template
spec:
  selector: {matchLabels: {app: template}}
  template:
    metadata:
      labels: {app: template}
      annotations:
        prometheus.io/port: 9090 # expect: non-string-value error "Deployment template is read as a number"
    spec:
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
        metadata:
          labels:
            nightly: yes # expect: non-string-value error "CronJob till is read as a boolean"
        spec:
          restartPolicy: Never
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
    - metadata: {name: data, labels: {tier: 1}} # expect: non-string-value error "StatefulSet till is read as a number"
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
