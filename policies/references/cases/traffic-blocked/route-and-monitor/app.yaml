apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
        - name: main
          image: ledger:1
          ports: [{name: web, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: ledger, labels: {app: ledger}}
spec:
  selector: {app: ledger}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: ledger}
spec:
  defaultBackend: {service: {name: ledger, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: ledger}
spec:
  podSelector: {matchLabels: {app: ledger}}
  policyTypes: [Ingress] # expect: traffic-blocked warning "from reaching port 8080 of Deployment ledger"
  ingress: [{ports: [{port: 80}]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock}
spec:
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec:
      containers:
        - name: main
          image: stock:1
          ports: [{name: metrics, containerPort: 9090}]
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: stock}
spec:
  selector: {matchLabels: {app: stock}}
  podMetricsEndpoints: [{port: metrics}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: stock}
spec:
  podSelector: {matchLabels: {app: stock}}
  policyTypes: [Ingress] # expect: traffic-blocked warning "from reaching port 9090 of Deployment stock"
  ingress: [{ports: [{port: 8080}]}]
