# Namespaces, a final slash and the way that the class is given make no difference.
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: nginx
  annotations: {ingressclass.kubernetes.io/is-default-class: "true"}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /cart
            pathType: Prefix
            backend:
              service:
                name: a
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: b
  namespace: books
  annotations: {kubernetes.io/ingress.class: nginx}
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /cart/ # expect: ingress-path-conflict warning "books/b and Ingress shop/a both claim shop.example.com/cart/"
            pathType: Prefix
            backend:
              service:
                name: b
                port: {number: 80}
          - path: /carts
            pathType: Prefix
            backend:
              service:
                name: b
                port: {number: 80}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: c, namespace: shop}
spec:
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /live # expect: ingress-path-conflict warning "and Ingress shop/live both claim shop.example.com/live"
            pathType: Prefix
            backend:
              service:
                name: c
                port: {number: 80}
