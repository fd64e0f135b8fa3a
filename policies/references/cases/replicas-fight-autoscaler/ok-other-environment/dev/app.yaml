# Only production is autoscaled.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
