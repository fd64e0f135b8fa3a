# A built-in name means only the built-in kind.
apiVersion: v1
kind: Namespace
metadata: # expect: missing-label error "Namespace shop has no label `team`"
  name: shop
---
apiVersion: v1
kind: Service
metadata: # expect: missing-label error "Service till has no label `team`"
  name: till
spec:
  selector: {app: till}
  ports: [{port: 80}]
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
