apiVersion: v1
kind: ResourceQuota
metadata:
  name: shop
  namespace: shop
spec:
  hard: {limits.memory: 1Gi}
---
apiVersion: v1
kind: LimitRange
metadata:
  name: shop
  namespace: shop
spec:
  limits:
    - {type: Container, default: {memory: 256Mi}, min: {memory: 32Mi}, max: {memory: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: defaulted
  namespace: shop
spec:
  selector: {matchLabels: {app: defaulted}}
  template:
    metadata: {labels: {app: defaulted}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: exact
  namespace: shop
spec:
  selector: {matchLabels: {app: exact}}
  template:
    metadata: {labels: {app: exact}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 1Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: later
  namespace: shop
spec:
  selector: {matchLabels: {app: later}}
  template:
    metadata: {labels: {app: later}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: "${MEMORY}"}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idle
  namespace: shop
spec:
  selector: {matchLabels: {app: idle}}
  replicas: 0
  template:
    metadata: {labels: {app: idle}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 2Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: elsewhere
  namespace: depot
spec:
  selector: {matchLabels: {app: elsewhere}}
  template:
    metadata: {labels: {app: elsewhere}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 2Gi}}
