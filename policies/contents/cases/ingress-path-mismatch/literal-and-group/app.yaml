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
          - path: /* # expect: ingress-path-mismatch warning "`/*` in a path of type Prefix"
            pathType: Prefix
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
          - path: /till # expect: ingress-path-mismatch warning "Ingress shop/b rewrites `/till` to `/$2`"
            pathType: Prefix
            backend: {service: {name: till, port: {number: 80}}}
