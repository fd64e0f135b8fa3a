apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop # expect: install-order error "(level 30 of `fleet`) needs Namespace shop"
