apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: two, namespace: shop}
spec: {secretName: till-tls} # expect: secret-owner-conflict error "both write"
