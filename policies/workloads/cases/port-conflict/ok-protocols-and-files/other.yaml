apiVersion: v1
kind: Service
metadata:
  name: b
  namespace: shop
spec:
  type: NodePort
  ports: [{port: 53, nodePort: 30053}]
