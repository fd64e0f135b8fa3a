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
    - {port: web} # expect: invalid-monitor warning "ServiceMonitor ports scrapes the port `web`"
    - {port: "80"} # expect: invalid-monitor warning "ServiceMonitor ports scrapes the port `80`"
    - {targetPort: http} # expect: invalid-monitor warning "ServiceMonitor ports scrapes the port `http`"
    - {port: https} # expect: invalid-monitor warning "scrapes the port `https` with plain HTTP"
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: pods}
spec:
  selector: {matchLabels: {app: till}}
  podMetricsEndpoints:
    - {port: http} # expect: invalid-monitor error "PodMonitor pods scrapes the port `http`"
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: timeout}
spec:
  selector: {matchLabels: {app: till}}
  endpoints:
    - {port: http, interval: 15s, scrapeTimeout: 1m} # expect: invalid-monitor error "every 15s with a timeout of 1m"
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: dash}
spec:
  selector: {matchLabels: {app: till}}
  endpoints:
    - port: http
    - interval: 15s # expect: invalid-monitor warning "endpoint of ServiceMonitor dash has no port"
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: bare}
spec:
  selector: {app: till} # expect: invalid-monitor warning "straight under `selector`, where it is dropped"
  endpoints:
    - port: http
