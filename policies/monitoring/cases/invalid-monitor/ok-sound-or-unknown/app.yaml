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
          ports: [{name: web, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: till, labels: {app: till}}
spec:
  selector: {app: till}
  ports: [{name: http, port: 80, targetPort: web}, {name: https, port: 443}]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  endpoints:
    - {port: http, interval: 1m, scrapeTimeout: 60s}
    - {targetPort: web}
    - {targetPort: 9090}
    - {port: https, scheme: https}
    - {port: http, scrapeTimeout: 2m}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  podMetricsEndpoints:
    - {port: web}
    - {port: http-envoy-prom}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: operated}
spec:
  selector: {matchLabels: {app: db}}
  endpoints:
    - {port: metrics}
