# Not for the API server: placeholders, a patch, and an operator that may add volumes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: mount
spec:
  selector: {matchLabels: {app: mount}}
  template:
    metadata:
      labels: {app: mount}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: "${VOLUME}", mountPath: /data}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: volume
spec:
  selector: {matchLabels: {app: volume}}
  template:
    metadata:
      labels: {app: volume}
    spec:
      volumes:
        - {name: "${VOLUME}", emptyDir: {}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - name: main
          volumeMounts:
            - {name: data, mountPath: /data}
---
apiVersion: example.com/v1
kind: Worker
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: data, mountPath: /data}
