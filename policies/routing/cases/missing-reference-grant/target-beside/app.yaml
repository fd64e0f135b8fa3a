# The input is partial, but ships the Service.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: till, namespace: shop}
spec:
  parentRefs: [{name: edge}]
  rules:
    - backendRefs:
        - {name: till, namespace: shop}
        - {name: ledger, namespace: books} # expect: missing-reference-grant warning "HTTPRoute shop/till names Service books/ledger"
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: books, labels: {app: ledger}}
spec:
  selector: {app: ledger}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, namespace: shop}
spec:
  listeners: [{tls: {certificateRefs: [{name: wildcard, namespace: certs}]}}]
