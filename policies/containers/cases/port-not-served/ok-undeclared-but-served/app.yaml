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
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: 8081}}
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
          ports: [{name: http, containerPort: 8080}]
          args: ["--health=:80"]
          readinessProbe: {httpGet: {port: 80}}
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
          ports: [{name: http, containerPort: 8080}]
          envFrom: [{configMapRef: {name: c}}]
          readinessProbe: {httpGet: {port: 80}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: c
  namespace: shop
data: {HEALTH_PORT: "80"}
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
          image: registry.example.com/till:1.4.2
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: http}}
          args: [--host=ledger, --port=5432]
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
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: http}}
          args: [--listen-address=127.0.0.1:8080]
