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
          image: quay.io/acme/till:1 # expect: disallowed-registry error "container `c0` of Deployment till pulls `quay.io/acme/till`"
        - name: c1
          image: ghcr.io/acme-labs/till:1 # expect: disallowed-registry error "`c1` of Deployment till pulls `ghcr.io/acme-labs/till`"
        - name: c2
          image: registry.example.com.example.net/till:1 # expect: disallowed-registry error "till pulls `registry.example.com.example.net/till`"
        - name: c3
          image: registry.example.com:5000/till:1 # expect: disallowed-registry error "of Deployment till pulls `registry.example.com:5000/till`"
        - name: c4
          image: example.net/eu.pkg.dev/till:1 # expect: disallowed-registry error "`c4` of Deployment till pulls `example.net/eu.pkg.dev/till`"
        - name: c5
          image: acme/till:1 # expect: disallowed-registry error "`c5` of Deployment till pulls `docker.io/acme/till`"
        - name: c6
          image: localhost/till:1 # expect: disallowed-registry error "container `c6` of Deployment till pulls `localhost/till`"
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
              image: quay.io/setup:1 # expect: disallowed-registry error "container `c0` of CronJob till pulls `quay.io/setup`"
          volumes:
            - name: model
              image: {reference: "quay.io/model:1"} # expect: disallowed-registry error "a volume of CronJob till pulls `quay.io/model`"
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
