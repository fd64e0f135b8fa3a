apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      priorityClassName: system-cluster-critical
      containers:
        - name: main
          image: till:1
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  storageClassName: manual
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a}
spec:
  storageClassName: manual
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: b}
spec:
  storageClassName: local
  volumeName: disk
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: c}
spec:
  storageClassName: ""
