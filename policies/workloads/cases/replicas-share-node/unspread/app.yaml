# An empty anti-affinity, or one against other pods, keeps nothing apart.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  replicas: 2 # expect: replicas-share-node note "till may all run on one node"
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: till
spec:
  replicas: 3 # expect: replicas-share-node note "till may all run on one node"
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      affinity: {podAntiAffinity: {}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: till
spec:
  replicas: 3 # expect: replicas-share-node note "till may all run on one node"
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: kiosk}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
