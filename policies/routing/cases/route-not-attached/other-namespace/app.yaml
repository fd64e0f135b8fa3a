# A parent without a namespace is looked for in the route's.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, namespace: gateways}
spec:
  listeners:
    - {name: own, protocol: HTTP, port: 80}
    - {name: public, protocol: HTTPS, port: 443, hostname: "*.example.com", allowedRoutes: {namespaces: {from: All}}}
    - {name: sql, protocol: TCP, port: 5432, allowedRoutes: {namespaces: {from: All}}}
    - name: shops
      protocol: HTTP
      port: 8080
      allowedRoutes: {namespaces: {from: Selector, selector: {matchLabels: {tier: shop}}}}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: till, namespace: shop}
spec:
  parentRefs: [{name: edge}] # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway `edge`"
