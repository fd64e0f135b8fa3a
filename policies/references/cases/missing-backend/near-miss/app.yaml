# In a partial input, only a slip from an unused Service is reported.
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: leger # expect: missing-backend warning "Ingress shop/a sends requests to Service `leger`"
                port: {number: 80}
          - path: /b
            pathType: Prefix
            backend:
              service:
                name: elsewhere
                port: {number: 80}
