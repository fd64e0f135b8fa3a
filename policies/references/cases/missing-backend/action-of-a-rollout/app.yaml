# Argo Rollouts writes the action of its root Service or, without one, of its stable Service.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: till}
spec:
  strategy:
    canary:
      stableService: till-stable
      trafficRouting: {alb: {ingress: shop, rootService: till-root}}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: stock}
spec:
  strategy:
    canary:
      stableService: stock-stable
      trafficRouting: {alb: {ingress: shop}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: shop}
spec:
  rules:
    - http:
        paths:
          - backend: {service: {name: till-root, port: {name: use-annotation}}}
          - backend: {service: {name: stock-stable, port: {name: use-annotation}}}
          - backend: {service: {name: till-stable, port: {name: use-annotation}}} # expect: missing-backend error "the action `till-stable`"
