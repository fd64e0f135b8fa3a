# Each way of spreading, a single replica, and a template that is elsewhere.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  replicas: 3
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app: till}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: required
spec:
  replicas: 3
  selector: {matchLabels: {app: required}}
  template:
    metadata:
      labels: {app: required}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {app: required}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: preferred
spec:
  replicas: 3
  selector: {matchLabels: {app: preferred}}
  template:
    metadata:
      labels: {app: preferred}
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 1
              podAffinityTerm:
                topologyKey: topology.kubernetes.io/zone
                labelSelector: {matchLabels: {app: preferred}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-port
spec:
  replicas: 3
  selector: {matchLabels: {app: host-port}}
  template:
    metadata:
      labels: {app: host-port}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports:
            - {containerPort: 80, hostPort: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: host-network
spec:
  replicas: 3
  selector: {matchLabels: {app: host-network}}
  template:
    metadata:
      labels: {app: host-network}
    spec:
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports:
            - {name: web, containerPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pinned
spec:
  replicas: 3
  selector: {matchLabels: {app: pinned}}
  template:
    metadata:
      labels: {app: pinned}
    spec:
      nodeName: worker-1
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: single
spec:
  replicas: 1
  selector: {matchLabels: {app: single}}
  template:
    metadata:
      labels: {app: single}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: till
spec:
  replicas: 3
  selector: {matchLabels: {app: till}}
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: till}
