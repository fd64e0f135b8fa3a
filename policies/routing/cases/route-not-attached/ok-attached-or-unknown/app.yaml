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
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {tier: shop}}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: till, namespace: shop}
spec:
  hostnames: [till.shop.example.com]
  parentRefs:
    - {name: edge, namespace: gateways}
    - {name: edge, namespace: gateways, sectionName: public, port: 443}
    - {name: edge, namespace: gateways, sectionName: shops}
    - {name: internal, namespace: platform}
    - {group: "", kind: Service, name: till}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: default, namespace: shop}
spec:
  useDefaultGateways: All
