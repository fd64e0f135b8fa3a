apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  volumeClaimTemplates:
    - metadata: {name: data}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  volumeClaimTemplates:
    - metadata: {name: data}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeDevices: [{name: data, devicePath: /dev/data}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: binder
  namespace: shop
spec:
  template:
    metadata: {labels: {app: binder}}
    spec:
      restartPolicy: Never
      volumes: [{name: data, persistentVolumeClaim: {claimName: b}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
