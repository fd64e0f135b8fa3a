apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: busybox:1.37
          command: [bash, -c, sleep 1d] # expect: missing-program warning "container `main` of Deployment shop/a runs `bash`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: alpine:3.22
          command: [sh, -c, "until curl ledger; do sleep 1; done"] # expect: missing-program warning "container `main` of Deployment shop/b runs `curl`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.k8s.io/kubectl:v1.34.0
          command: [/bin/sh, -c, kubectl version] # expect: missing-program warning "container `main` of Deployment shop/c runs `sh`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: shop}
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: nginx:1.29-alpine
          lifecycle: {preStop: {exec: {command: [/bin/bash, -c, sleep 5]}}} # expect: missing-program warning "container `main` of Deployment shop/d runs `bash`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: e, namespace: shop}
spec:
  selector: {matchLabels: {app: e}}
  template:
    metadata: {labels: {app: e}}
    spec:
      containers:
        - name: main
          image: ubuntu:24.04 # expect: missing-program warning "`main` of Deployment shop/e has no command"
