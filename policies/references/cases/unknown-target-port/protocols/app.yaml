apiVersion: apps/v1
kind: Deployment
metadata: {name: stats}
spec:
  selector: {matchLabels: {app: stats}}
  template:
    metadata: {labels: {app: stats}}
    spec:
      containers:
        - name: main
          image: stats:1
          ports: [{containerPort: 8125, protocol: UDP}, {containerPort: 53, protocol: UDP}]
---
apiVersion: v1
kind: Service
metadata: {name: stats}
spec:
  selector: {app: stats}
  ports:
    - {name: stats, port: 8125} # expect: unknown-target-port warning "Service stats sends TCP to port 8125"
    - {name: dns, port: 53, protocol: UDP}
    - {name: dns-tcp, port: 53}
