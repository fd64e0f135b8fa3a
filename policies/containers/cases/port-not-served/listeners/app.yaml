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
          readinessProbe: {httpGet: {port: http}}
          env: [{name: PORT, value: "3000"}] # expect: port-not-served warning "of Deployment shop/a listen on port 3000"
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
          args: [--listen-address=127.0.0.1:8080] # expect: port-not-served warning "callers of port 8080 cannot reach it"
---
apiVersion: v1
kind: Service
metadata:
  name: b
  namespace: shop
spec:
  selector: {app: b}
  ports: [{port: 80, targetPort: 8080}]
