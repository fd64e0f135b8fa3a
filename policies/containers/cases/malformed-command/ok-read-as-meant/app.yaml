apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -ec, till --config /etc/till.yaml && sleep 1]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [bash, -c, 'exec till "$@"', till, --a b]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [--title=two words, -m 64, --extra-args, --a b]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: d
  namespace: shop
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: redis:7.4
          args: [--maxmemory 100mb]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: e
  namespace: shop
spec:
  selector: {matchLabels: {app: e}}
  template:
    metadata: {labels: {app: e}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: ['C:\Program Files\till.exe']
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: f
  namespace: shop
spec:
  selector: {matchLabels: {app: f}}
  template:
    metadata: {labels: {app: f}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: ["{{ command line }}"]
