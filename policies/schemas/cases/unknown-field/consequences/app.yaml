# No other rule reports what follows from these.
apiVersion: apps/v1
kind: Deployment
metadata:
  nmae: till # expect: unknown-field error "Deployment (unnamed) has an unknown field `nmae`"
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
    labels: {app: till} # expect: unknown-field error "Deployment (unnamed) has an unknown field `labels`"
    spec:
      containers:
        - name: till
          image: till:1
          volumeMounts: [{name: data, mountPath: /data}, {name: logs, mountPath: /logs}]
          volumes: [{name: data, emptyDir: {}}, {name: logs, emptyDir: {}}] # expect: unknown-field error "Deployment (unnamed) has an unknown field `volumes`"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till}
spec:
  maxUnavailable: 1
  selector:
    app: till # expect: unknown-field error "PodDisruptionBudget till has an unknown field `app`"
