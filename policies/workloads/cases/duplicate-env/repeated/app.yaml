# Each later entry is reported, whatever its value or source.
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
            - {name: MODE, value: a}
            - {name: PORT, value: "80"}
            - {name: MODE, value: a} # expect: duplicate-env warning "Deployment till sets `MODE` more than once"
            - {name: MODE, valueFrom: {fieldRef: {fieldPath: metadata.name}}} # expect: duplicate-env warning "Deployment till sets `MODE` more than once"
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
              env:
                - {name: MODE, value: a}
                - {name: MODE, value: $(MODE)} # expect: duplicate-env warning "CronJob till sets `MODE` more than once"
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
