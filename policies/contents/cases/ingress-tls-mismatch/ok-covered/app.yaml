apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: a
  namespace: shop
  annotations:
    cert-manager.io/issuer: public
spec:
  tls:
    - secretName: till-tls
      hosts: ["till.example.com"]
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
spec:
  tls:
    - secretName: till-tls
      hosts: ["*.example.com"]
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
  name: c
  namespace: shop
spec:
  tls:
    - secretName: till-tls
      hosts: ["${HOST}"]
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
  name: d
  namespace: shop
spec:
  tls: [{secretName: till-tls}]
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
  name: e
  namespace: shop
spec:
  rules:
    - host: till.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: {service: {name: till, port: {number: 80}}}
