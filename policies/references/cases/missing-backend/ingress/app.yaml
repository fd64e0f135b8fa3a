# Names and ports, in the new form and the old.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  defaultBackend:
    service: {name: gone, port: {number: 80}} # expect: missing-backend error "Ingress shop/a sends requests to Service `gone`"
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: till
                port: {number: 80}
          - path: /b
            pathType: Prefix
            backend:
              service:
                name: till
                port: {name: web}
          - path: /c
            pathType: Prefix
            backend:
              service:
                name: gone # expect: missing-backend error "Ingress shop/a sends requests to Service `gone`"
                port: {number: 80}
          - path: /d
            pathType: Prefix
            backend:
              service:
                name: till
                port: {number: 8080} # expect: missing-backend error "Ingress shop/a sends requests to port `8080`"
          - path: /e
            pathType: Prefix
            backend:
              service:
                name: till
                port: {name: admin} # expect: missing-backend error "Ingress shop/a sends requests to port `admin`"
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: old, namespace: shop}
spec:
  backend: {serviceName: gone, servicePort: 80} # expect: missing-backend error "Ingress shop/old sends requests to Service `gone`"
  rules:
    - http:
        paths:
          - backend: {serviceName: till, servicePort: web}
          - backend: {serviceName: till, servicePort: 81} # expect: missing-backend error "Ingress shop/old sends requests to port `81`"
