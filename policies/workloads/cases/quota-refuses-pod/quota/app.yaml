apiVersion: v1
kind: ResourceQuota
metadata:
  name: shop
  namespace: shop
spec:
  hard: {limits.memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: unset
  namespace: shop
spec:
  selector: {matchLabels: {app: unset}}
  template:
    metadata: {labels: {app: unset}}
    spec:
      containers:
        - name: main # expect: quota-refuses-pod warning "Deployment shop/unset has no amount for `limits.memory`"
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: large # expect: quota-refuses-pod error "for one pod than the quota has"
  namespace: shop
spec:
  selector: {matchLabels: {app: large}}
  template:
    metadata: {labels: {app: large}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 2Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: many # expect: quota-refuses-pod warning "for 3 pods than the quota has"
  namespace: shop
spec:
  selector: {matchLabels: {app: many}}
  replicas: 3
  template:
    metadata: {labels: {app: many}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 512Mi}}
