apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: live, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
    - host: shop.example.com
      http:
        paths:
          - path: /live
            pathType: Prefix
            backend:
              service:
                name: a
                port: {number: 80}
