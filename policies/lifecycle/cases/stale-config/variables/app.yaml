apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          envFrom: [{configMapRef: {name: till}}] # expect: stale-config warning "shop/till changes, and Deployment shop/till keeps its"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {level: debug}
