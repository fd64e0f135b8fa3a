# None of these Services waits for these pods.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: books
spec:
  selector: {app: till}
  ports: [{port: 80}]
---
apiVersion: v1
kind: Service
metadata:
  name: manual
  namespace: shop
spec:
  ports: [{port: 80}]
---
apiVersion: v1
kind: Service
metadata:
  name: peers
  namespace: shop
spec:
  selector: {app: till}
  ports: [{port: 80}]
  publishNotReadyAddresses: true
---
apiVersion: v1
kind: Service
metadata:
  name: alias
  namespace: shop
spec:
  selector: {app: till}
  ports: [{port: 80}]
  type: ExternalName
  externalName: example.com
---
apiVersion: example.com/v1
kind: Service
metadata:
  name: till
  namespace: shop
spec:
  selector: {app: till}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till
  namespace: books
spec:
  template:
    metadata:
      labels: {app: till}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
