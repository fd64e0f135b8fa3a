# Only a default for containers, of this resource and in this namespace, helps.
apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: shop
spec:
  limits:
    - {type: Container, default: {memory: 128Mi}}
---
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
apiVersion: apps/v1
kind: Deployment
metadata:
  name: anywhere
spec:
  selector: {matchLabels: {app: anywhere}}
  template:
    metadata:
      labels: {app: anywhere}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: books
spec:
  limits:
    - {type: Container, max: {memory: 128Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: books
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
kind: LimitRange
metadata:
  name: defaults
  namespace: other-resource
spec:
  limits:
    - {type: Container, default: {cpu: 100m}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: other-resource
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main # expect: no-memory-limit note "of Deployment other-resource/till has no memory limit"
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: LimitRange
metadata:
  name: defaults
  namespace: pods
spec:
  limits:
    - {type: Pod, max: {memory: 128Mi}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: pods
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main # expect: no-memory-limit note "of Deployment pods/till has no memory limit"
          image: registry.example.com/till:1.4.2
