# Each kind of container and of mount.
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
      volumes:
        - {name: settings, emptyDir: {}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: config, mountPath: /data} # expect: unknown-volume error "container `main` of Deployment till mounts `config`"
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  initContainers:
    - name: setup
      image: registry.example.com/till:1.4.2
      volumeMounts:
        - {name: config, mountPath: /data} # expect: unknown-volume error "container `setup` of Pod till mounts `config`"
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
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
              volumeMounts:
                - {name: config, mountPath: /data} # expect: unknown-volume error "container `main` of CronJob till mounts `config`"
---
apiVersion: apps/v1
kind: DaemonSet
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
          volumeDevices:
            - {name: disk, devicePath: /dev/xvda} # expect: unknown-volume error "container `main` of DaemonSet till mounts `disk`"
---
apiVersion: apps/v1
kind: StatefulSet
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
            - {name: date, mountPath: /data} # expect: unknown-volume error "container `main` of StatefulSet till mounts `date`"
