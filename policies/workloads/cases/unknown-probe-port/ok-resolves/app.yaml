# A number needs no declared port.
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
            - {name: web, containerPort: 8080}
          readinessProbe:
            httpGet: {port: web}
          livenessProbe:
            tcpSocket: {port: 9000}
          startupProbe:
            grpc: {port: 9001}
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      readinessProbe:
        exec: {command: [ready]}
      livenessProbe:
