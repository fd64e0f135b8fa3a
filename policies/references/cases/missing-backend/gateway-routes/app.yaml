# Only Services are looked up, in the namespace that the reference gives.
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: books}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: a, namespace: shop}
spec:
  rules:
    - backendRefs:
        - {name: till, port: 80}
        - {name: till, port: 81} # expect: missing-backend error "HTTPRoute shop/a sends requests to port `81`"
        - {name: ledger, namespace: books, port: 80}
        - {name: ledger, port: 80} # expect: missing-backend error "HTTPRoute shop/a sends requests to Service `ledger`"
        - {name: bucket, group: storage.example.com, kind: Bucket}
        - {name: function, group: serving.knative.dev, kind: Service}
      filters:
        - type: RequestMirror
          requestMirror: {backendRef: {name: gone, port: 80}} # expect: missing-backend error "HTTPRoute shop/a sends requests to Service `gone`"
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata: {name: b, namespace: shop}
spec:
  rules:
    - backendRefs: [{name: gone, port: 80}] # expect: missing-backend error "GRPCRoute shop/b sends requests to Service `gone`"
