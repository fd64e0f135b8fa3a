apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: machines
  namespace: machines
spec:
  permissions: [create-instances]
