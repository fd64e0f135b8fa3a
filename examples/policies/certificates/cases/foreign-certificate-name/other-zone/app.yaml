apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
spec:
  secretName: shop-tls
  issuerRef:
    name: public
  dnsNames:
    - shop.example.com
    - shop.example.org # expect: foreign-certificate-name
    - notexample.com # expect: foreign-certificate-name
