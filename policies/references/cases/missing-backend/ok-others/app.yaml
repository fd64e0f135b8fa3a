# Backends that are no Service, that something else makes, or that take any port.
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: v1
kind: Service
metadata: {name: alias, namespace: shop}
spec:
  type: ExternalName
---
apiVersion: v1
kind: Service
metadata: {name: late, namespace: shop}
spec:
  ports:
    - {port: "${PORT}"}
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: function, namespace: shop}
spec:
  template: {}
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
                name: alias
                port: {number: 443}
          - path: /b
            pathType: Prefix
            backend:
              service:
                name: orders-admin
                port: {number: 80}
          - path: /c
            pathType: Prefix
            backend:
              service:
                name: function
                port: {number: 80}
          - path: /d
            pathType: Prefix
            backend:
              service:
                name: late
                port: {number: 80}
          - path: /e
            pathType: Prefix
            backend:
              service:
                name: "${NAME}"
                port: {number: 80}
          - path: /f
            backend: {resource: {kind: Bucket, name: assets}}
---
apiVersion: config.openshift.io/v1
kind: Ingress
metadata: {name: b, namespace: shop}
spec:
  rules: [{backend: gone}]
