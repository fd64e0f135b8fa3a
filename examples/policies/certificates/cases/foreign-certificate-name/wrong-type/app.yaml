apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  issuerRef:
    name: public
  dnsNames: shop.example.com # expect: foreign-certificate-name
