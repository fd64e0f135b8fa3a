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
  name: large
  namespace: shop
spec:
  selector: {matchLabels: {app: large}}
  template:
    metadata: {labels: {app: large}}
    spec:
      containers:
        - name: main # expect: quota-refuses-pod error "has more than the maximum of `memory`"
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 2Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: small
  namespace: shop
spec:
  selector: {matchLabels: {app: small}}
  template:
    metadata: {labels: {app: small}}
    spec:
      containers:
        - name: main # expect: quota-refuses-pod error "has less than the minimum of `memory`"
          image: registry.example.com/till:1.4.2
          resources: {limits: {memory: 16Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: above-default
  namespace: shop
spec:
  selector: {matchLabels: {app: above-default}}
  template:
    metadata: {labels: {app: above-default}}
    spec:
      containers:
        - name: main # expect: quota-refuses-pod error "request above the default limit of `memory`"
          image: registry.example.com/till:1.4.2
          resources: {requests: {memory: 512Mi}}
