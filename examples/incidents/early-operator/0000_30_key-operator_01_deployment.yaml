apiVersion: apps/v1
kind: Deployment
metadata:
  name: key-operator
  namespace: key-operator
spec:
  selector:
    matchLabels:
      app: key-operator
  template:
    metadata:
      labels:
        app: key-operator
    spec:
      containers:
        - name: key-operator
          image: registry.example.com/key-operator:2.1.0
          resources:
            requests: {cpu: 50m}
            limits: {memory: 128Mi}
