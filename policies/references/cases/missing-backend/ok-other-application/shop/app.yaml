# A likeness to another application's Service is chance, and so is another number.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
---
apiVersion: v1
kind: Service
metadata: {name: db-1, labels: {app: db-1}}
spec:
  selector: {app: db-1}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a}
spec:
  defaultBackend: {service: {name: leger, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: b}
spec:
  defaultBackend: {service: {name: db-2, port: {number: 80}}}
