apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: till, namespace: shop}
spec:
  parentRefs: [{name: edge}]
  rules:
    - backendRefs:
        - {name: till, namespace: shop}
        - {name: ledger, namespace: books} # expect: missing-reference-grant error "HTTPRoute shop/till names Service books/ledger"
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, namespace: shop}
spec:
  listeners: [{tls: {certificateRefs: [{name: wildcard, namespace: certs}]}}] # expect: missing-reference-grant error "Gateway shop/edge names Secret certs/wildcard"
---
apiVersion: gateway.networking.k8s.io/v1beta1
kind: ReferenceGrant
metadata: {name: other, namespace: books}
spec:
  from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: shop}]
  to: [{group: "", kind: Service, name: stock}]
