# Another class, host or type of path; a canary; and load balancers of their own.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: a
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: b, namespace: shop}
spec:
  ingressClassName: internal
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: b
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: c, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
    - host: books.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: c
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: d, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Exact
            backend:
              service:
                name: d
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: e
  namespace: shop
  annotations: {nginx.ingress.kubernetes.io/canary: "true"}
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: e
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: f, namespace: shop}
spec:
  ingressClassName: alb
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: f
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: g, namespace: shop}
spec:
  ingressClassName: alb
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: g
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: h, namespace: shop}
spec:
  rules:
    - host: "${HOST}"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: h
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: i, namespace: shop}
spec:
  rules:
    - host: "${HOST}"
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: i
                port: {number: 80}
