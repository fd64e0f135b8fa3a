apiVersion: v1
kind: Service
metadata: {name: stock, namespace: shop}
spec: {ports: [{port: 80}]}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: outside, namespace: shop}
spec:
  defaultBackend: {service: {name: till, port: {number: 8080}}}
