apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec: {ports: [{port: 80}]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: inside, namespace: shop}
spec:
  defaultBackend: {service: {name: till, port: {number: 8080}}} # expect: missing-backend error "port `8080`"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: of-the-real-one, namespace: shop}
spec:
  defaultBackend: {service: {name: stock, port: {number: 8080}}} # expect: missing-backend error "port `8080`"
