# The template's labels are not the object's. Other kinds are not asked by default.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  labels: # expect: missing-label error "Deployment till has no label `example.com/tier`"
    team: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: till
  labels: {example.com/tier: web} # expect: missing-label error "CronJob till has no label `team`"
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        metadata:
          labels: {team: shop, example.com/tier: web}
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
  labels: {team: "${TEAM}", example.com/tier: ""}
spec:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: till
spec:
  selector: {app: till}
  ports: [{port: 80}]
