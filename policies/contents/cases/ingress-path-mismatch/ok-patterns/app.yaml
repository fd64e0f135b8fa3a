apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: a
  namespace: shop
spec:
  rules:
    - host: till.example.com
      http:
        paths:
          - path: /*
            pathType: ImplementationSpecific
            backend: {service: {name: till, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: b
  namespace: shop
  annotations:
    nginx.ingress.kubernetes.io/rewrite-target: /$2
spec:
  rules:
    - host: till.example.com
      http:
        paths:
          - path: /till(/|$)(.*)
            pathType: Prefix
            backend: {service: {name: till, port: {number: 80}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: c
  namespace: shop
spec:
  rules:
    - host: till.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: till, port: {number: 80}}}
