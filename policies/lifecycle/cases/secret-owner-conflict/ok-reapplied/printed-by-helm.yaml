---
# Source: gate/templates/certificate.yaml
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: gate-public
  namespace: shop
  labels:
    app.kubernetes.io/instance: gate
spec:
  secretName: gate-tls
  dnsNames:
    - gate-public.example.com
  issuerRef:
    kind: ClusterIssuer
    name: house-ca
