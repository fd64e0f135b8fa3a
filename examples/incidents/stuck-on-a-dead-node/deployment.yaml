apiVersion: apps/v1
kind: Deployment
metadata:
  name: certificate-signer
  namespace: platform
spec:
  selector:
    matchLabels:
      app: certificate-signer
  template:
    metadata:
      labels:
        app: certificate-signer
    spec:
      tolerations:
        # Meant only to let it run on the control plane.
        - operator: Exists
      containers:
        - name: certificate-signer
          image: registry.example.com/certificate-signer:3.0.2
          resources:
            requests: {cpu: 50m}
            limits: {memory: 128Mi}
