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
metadata: {name: shop}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: none, namespace: shop}
spec: # expect: route-not-attached warning "HTTPRoute shop/none has no `parentRefs`"
  hostnames: [till.example.com]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: till, namespace: shop}
spec:
  hostnames: [till.example.org]
  parentRefs:
    - {name: edge, namespace: gateways, sectionName: https} # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway gateways/edge"
    - {name: edge, namespace: gateways, port: 8443} # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway gateways/edge"
    - {name: edge, namespace: gateways, sectionName: sql} # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway gateways/edge"
    - {name: edge, namespace: gateways, sectionName: own} # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway gateways/edge"
    - {name: edge, namespace: gateways, sectionName: shops} # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway gateways/edge"
    - {name: edge, namespace: gateways, sectionName: public} # expect: route-not-attached warning "HTTPRoute shop/till attaches to Gateway gateways/edge"
