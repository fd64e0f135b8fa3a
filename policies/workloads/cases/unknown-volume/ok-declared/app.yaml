# A claim template is a volume, and a volume need not be mounted.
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
            - {name: settings, mountPath: /data}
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
      volumes:
        - {name: settings, emptyDir: {}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  volumes:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      volumeMounts:
