# An unused Service has nearly the name. One that an Ingress uses is no near miss, and one without a
# namespace may be another Service.
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: cache, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cache, namespace: shop}
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: cache
                port: {number: 80}
---
apiVersion: v1
kind: Service
metadata: {name: store}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: urls, namespace: shop}
data:
  slip: legder.shop.svc # expect: unresolved-service-dns warning "has `legder.shop.svc`, the address of Service `legder`"
  elsewhere: cache.books.svc
  unplaced: store.books.svc:5432
