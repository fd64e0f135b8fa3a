apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
spec:
  selector: {app: till}
  ports: [{port: 80}]
