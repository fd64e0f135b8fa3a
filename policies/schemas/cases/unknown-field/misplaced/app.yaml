apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    containers: # expect: unknown-field error "till has unknown fields `containers` and `restartPolicy`"
      - {name: till, image: "till:1"}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata: {name: limits}
spec:
  containers:
    - name: till
      image: till:1
      resources:
      limits: {memory: 1Gi} # expect: unknown-field error "Pod limits has an unknown field `limits`"
