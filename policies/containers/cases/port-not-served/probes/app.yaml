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
          readinessProbe: {httpGet: {port: 9000}} # expect: port-not-served warning "`main` of Deployment shop/a calls port 9000"
---
apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
spec:
  selector: {app: a}
  ports: [{port: 9000, targetPort: http}]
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
          readinessProbe: {httpGet: {path: /up, port: http}}
          livenessProbe: {httpGet: {path: /up, port: 8008}} # expect: port-not-served warning "`main` of Deployment shop/b calls port 8008"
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
          readinessProbe: {httpGet: {host: localhost, port: http}} # expect: port-not-served warning "container `main` of Deployment shop/c calls `localhost`"
