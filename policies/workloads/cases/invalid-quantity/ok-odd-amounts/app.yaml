# The server prints 1.1Gi in thousandths of a byte.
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
          resources: {requests: {memory: 1181116006400m, cpu: 100m, ephemeral-storage: 0}}
