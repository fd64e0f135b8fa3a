apiVersion: v1
kind: Service
metadata: {name: ledger, labels: {app: ledger}}
spec:
  selector: {app: ledger}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: stock-api, labels: {app: stock-api}}
spec:
  selector: {app: stock-api}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: cache-exporter, labels: {app: cache-exporter}}
spec:
  selector: {app: cache-exporter}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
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
          env:
            - {name: LEDGER_URL, value: "http://ledger:8080/v1"} # expect: unresolved-service-dns warning "Deployment till has `ledger:8080`"
            - {name: LEDGER_ADDR, value: "ledger:80"}
            - {name: STOCK_HOST, value: stock} # expect: unresolved-service-dns warning "has `stock`, the address of Service `stock`"
            - {name: MAIL_HOST, value: mail}
            - {name: LEDGER_IMAGE, value: "ledger:16"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache-exporter}
spec:
  selector: {matchLabels: {app: cache-exporter}}
  template:
    metadata: {labels: {app: cache-exporter}}
    spec:
      containers:
        - name: main
          image: cache-exporter:1
          args: ["--addr=cache:6379"]
