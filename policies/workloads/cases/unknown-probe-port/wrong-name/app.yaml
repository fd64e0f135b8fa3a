# Each probe, by HTTP or TCP.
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
            httpGet: {port: http} # expect: unknown-probe-port error "of Deployment till names the port `http`"
          livenessProbe:
            tcpSocket: {port: http} # expect: unknown-probe-port error "of Deployment till names the port `http`"
          startupProbe:
            httpGet: {port: http} # expect: unknown-probe-port error "of Deployment till names the port `http`"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: till
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
              livenessProbe:
                tcpSocket: {port: web} # expect: unknown-probe-port error "of CronJob till names the port `web`"
