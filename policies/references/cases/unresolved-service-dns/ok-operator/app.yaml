# An operator may make this Service, though an unused one has nearly its name.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: v1
kind: Service
metadata: {name: orders-ro, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: urls, namespace: shop}
data:
  writer: orders-rw.shop.svc
