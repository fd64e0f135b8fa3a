apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop # expect: install-order
