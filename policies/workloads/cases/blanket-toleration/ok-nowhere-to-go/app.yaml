# Static pods by each of their marks, a pinned pod, and a workload that something else made.
apiVersion: v1
kind: Pod
metadata:
  name: mirror
  annotations: {kubernetes.io/config.mirror: 3c1d}
spec:
  tolerations:
    - operator: Exists
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: from-file
  annotations: {kubernetes.io/config.source: file}
spec:
  tolerations:
    - operator: Exists
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: critical
spec:
  priorityClassName: system-node-critical
  tolerations:
    - operator: Exists
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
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
      nodeName: worker-1
      tolerations:
        - operator: Exists
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: till
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: till, uid: 5b1f}]
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      tolerations:
        - operator: Exists
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
