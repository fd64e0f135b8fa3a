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
metadata: {name: ports}
spec:
  selector: {matchLabels: {app: till}}
  endpoints:
    - {port: web} # expect: invalid-monitor
    - {port: "80"} # expect: invalid-monitor
    - {targetPort: http} # expect: invalid-monitor
    - {port: https} # expect: invalid-monitor
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: pods}
spec:
  selector: {matchLabels: {app: till}}
  podMetricsEndpoints:
    - {port: http} # expect: invalid-monitor
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: timeout}
spec:
  selector: {matchLabels: {app: till}}
  endpoints:
    - {port: http, interval: 15s, scrapeTimeout: 1m} # expect: invalid-monitor
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: dash}
spec:
  selector: {matchLabels: {app: till}}
  endpoints:
    - port: http
    - interval: 15s # expect: invalid-monitor
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: bare}
spec:
  selector: {app: till} # expect: invalid-monitor
  endpoints:
    - port: http
