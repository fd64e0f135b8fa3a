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
          args: ["until nc -z ledger 80; do sleep 1; done"] # expect: malformed-command error "flag, or several words, for its program"
