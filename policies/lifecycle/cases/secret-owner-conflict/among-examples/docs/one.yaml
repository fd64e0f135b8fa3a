apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: one, namespace: shop}
spec: {secretName: till-tls} # expect: secret-owner-conflict warning "both write"
