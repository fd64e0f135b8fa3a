# An action needs its annotation, and no Service.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: a
  namespace: shop
  annotations: {alb.ingress.kubernetes.io/actions.closed: "{}"}
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: closed
                port: {name: use-annotation}
          - path: /b
            pathType: Prefix
            backend:
              service:
                name: open # expect: missing-backend error "Ingress shop/a uses the action `open`"
                port: {name: use-annotation}
