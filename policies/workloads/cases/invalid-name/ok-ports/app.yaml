# A lone port needs no name, and two containers may use one name.
apiVersion: v1
kind: Service
metadata:
  name: long
spec:
  ports:
    - {name: prometheus-metrics, port: 9090, targetPort: metrics}
---
apiVersion: v1
kind: Service
metadata:
  name: lone
spec:
  ports:
    - {port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports:
            - {name: web, containerPort: 80}
            - {containerPort: 81}
            - {containerPort: 82}
        - name: proxy
          image: registry.example.com/till:1.4.2
          ports:
            - {name: web, containerPort: 83}
