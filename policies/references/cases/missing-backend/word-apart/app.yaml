# A word more, less or other than an unused Service of the same folder.
apiVersion: v1
kind: Service
metadata: {name: till-web, labels: {app: till-web}}
spec:
  selector: {app: till-web}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: ledger, labels: {app: ledger}}
spec:
  selector: {app: ledger}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: stock-svc, labels: {app: stock-svc}}
spec:
  selector: {app: stock-svc}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a}
spec:
  defaultBackend: {service: {name: till, port: {number: 80}}} # expect: missing-backend warning "Ingress a sends requests to Service `till`"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: b}
spec:
  defaultBackend: {service: {name: ledger-http, port: {number: 80}}} # expect: missing-backend warning "Ingress b sends requests to Service `ledger-http`"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: c}
spec:
  defaultBackend: {service: {name: stock-service, port: {number: 80}}} # expect: missing-backend warning "Ingress c sends requests to Service `stock-service`"
