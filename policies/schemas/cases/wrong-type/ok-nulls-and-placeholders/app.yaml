apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      tolerations: null
      securityContext: ${SECURITY}
      containers:
        - {name: till, image: "till:1", resources: null, ports: [{containerPort: "${PORT}"}]}
  replicas: ${REPLICAS}
