# The running pod has the old name, but is about to be replaced.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          ports: [{name: http, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: web} # expect: unknown-target-port error "Service shop/a targets the TCP port `web`"
