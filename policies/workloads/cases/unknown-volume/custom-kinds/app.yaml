# Not for the API server: it lacks these kinds.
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
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: config, mountPath: /data} # expect: unknown-volume error "container `main` of Rollout till mounts `config`"
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: config, mountPath: /data} # expect: unknown-volume error "container `main` of Service till mounts `config`"
---
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: till
spec:
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: data, mountPath: /data}
