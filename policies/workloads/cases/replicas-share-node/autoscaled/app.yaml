# The autoscaler's floor stands for the replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec: # expect: replicas-share-node note "till may all run on one node"
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: till
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  minReplicas: 2
  maxReplicas: 9
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kiosk
spec:
  selector: {matchLabels: {app: kiosk}}
  template:
    metadata:
      labels: {app: kiosk}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: kiosk
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: kiosk}
  minReplicas: 1
  maxReplicas: 9
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ledger
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: ledger}
  minReplicas: 2
  maxReplicas: 9
