# The settings name two more writers. A Database of another group is none.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: orders
  namespace: shop
spec:
  secretName: orders-tls
---
apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
  namespace: shop
spec:
  secretName: orders-tls # expect: secret-owner-conflict error "Certificate shop/orders both write the Secret `orders-tls`"
---
apiVersion: other.example.com/v1
kind: Database
metadata:
  name: stock
  namespace: shop
spec:
  secretName: orders-tls
---
apiVersion: example.com/v1
kind: Queue
metadata:
  name: jobs
  namespace: shop
spec:
  login:
    secret: orders-tls # expect: secret-owner-conflict error "Certificate shop/orders both write the Secret `orders-tls`"
