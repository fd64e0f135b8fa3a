apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports: [{name: https, containerPort: 8443}]
          readinessProbe: {httpGet: {port: 8443}} # expect: probe-scheme-mismatch warning "speaks HTTP to the HTTPS port `8443`"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          livenessProbe: {httpGet: {port: 9000, scheme: HTTPS}}
          readinessProbe: {httpGet: {port: 9000}} # expect: probe-scheme-mismatch warning "speaks HTTP to the HTTPS port `9000`"
