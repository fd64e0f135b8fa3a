apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: example, namespace: shop}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: vault, namespace: shop}
spec: {secretName: till-tls} # expect: secret-owner-conflict warning "both write"
