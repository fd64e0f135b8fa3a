apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: a
  namespace: shop
spec:
  tls:
    - secretName: till-tls
      hosts: ["chart-example.local"] # expect: ingress-tls-mismatch warning "Ingress shop/a serves `till.example.com`"
  rules:
    - host: till.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: till, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: b
  namespace: shop
  annotations:
    cert-manager.io/cluster-issuer: public # expect: ingress-tls-mismatch warning "Ingress shop/b names an issuer"
spec:
  rules:
    - host: till.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: till, port: {number: 80}}}
