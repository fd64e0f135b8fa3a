apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: till, namespace: shop}
spec:
  parentRefs: [{group: "", kind: Service, name: till}]
  rules:
    - backendRefs:
        - {name: till, namespace: shop}
        - {name: ledger, namespace: books}
