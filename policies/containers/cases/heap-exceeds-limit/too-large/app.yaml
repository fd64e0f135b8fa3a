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
          env: [{name: JAVA_OPTS, value: -Xms1g -Xmx2G}] # expect: heap-exceeds-limit warning "does not fit its limit of 1Gi"
          resources: {limits: {memory: 1Gi}}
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
          args: [-Xmx1024m] # expect: heap-exceeds-limit warning "does not fit its limit of 1Gi"
          resources: {limits: {memory: 1Gi}}
