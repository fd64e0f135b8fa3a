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
          ports: [{name: https, containerPort: 8443}]
          readinessProbe: {httpGet: {port: https, scheme: HTTPS}}
          livenessProbe: {httpGet: {port: 8081}}
          startupProbe: {tcpSocket: {port: https}}
