# Copies for two environments are never applied together.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: till, namespace: shop}
spec:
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
metadata: {name: kiosk-dev}
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /kiosk
            pathType: Prefix
            backend:
              service:
                name: a
                port: {number: 80}
