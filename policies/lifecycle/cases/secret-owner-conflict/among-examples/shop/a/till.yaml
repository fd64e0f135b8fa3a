apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec: {secretName: till-tls}
