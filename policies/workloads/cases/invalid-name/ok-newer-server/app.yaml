# Not for the API server: a Service's name may start with a digit from 1.36.
apiVersion: v1
kind: Service
metadata:
  name: 3scale
spec:
  ports: [{port: 80}]
