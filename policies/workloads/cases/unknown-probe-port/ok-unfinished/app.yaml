# Placeholders, a patch, and containers that Istio or an operator completes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: probe
spec:
  selector: {matchLabels: {app: probe}}
  template:
    metadata:
      labels: {app: probe}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          readinessProbe:
            httpGet: {port: "${PORT}"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: port
spec:
  selector: {matchLabels: {app: port}}
  template:
    metadata:
      labels: {app: port}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports:
            - {name: "${PORT}", containerPort: 80}
          readinessProbe:
            httpGet: {port: web}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - name: main
          readinessProbe:
            httpGet: {port: web}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector: {matchLabels: {app: gateway}}
  template:
    metadata:
      labels: {app: gateway}
    spec:
      containers:
        - name: istio-proxy
          image: auto
          readinessProbe:
            httpGet: {port: web}
---
apiVersion: example.com/v1
kind: Worker
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          readinessProbe:
            httpGet: {port: web}
