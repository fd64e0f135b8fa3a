# Entries match whole parts of the name.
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
        - name: c0
          image: quay.io/acme/till:1 # expect: disallowed-registry
        - name: c1
          image: ghcr.io/acme-labs/till:1 # expect: disallowed-registry
        - name: c2
          image: registry.example.com.example.net/till:1 # expect: disallowed-registry
        - name: c3
          image: registry.example.com:5000/till:1 # expect: disallowed-registry
        - name: c4
          image: example.net/eu.pkg.dev/till:1 # expect: disallowed-registry
        - name: c5
          image: acme/till:1 # expect: disallowed-registry
        - name: c6
          image: localhost/till:1 # expect: disallowed-registry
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
            - name: c0
              image: quay.io/setup:1 # expect: disallowed-registry
          volumes:
            - name: model
              image: {reference: "quay.io/model:1"} # expect: disallowed-registry
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
