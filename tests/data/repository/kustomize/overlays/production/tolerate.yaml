apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  template:
    spec:
      tolerations:
        - operator: Exists
