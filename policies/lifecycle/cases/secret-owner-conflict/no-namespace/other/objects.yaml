apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: kiosk
spec:
  secretName: till-tls
