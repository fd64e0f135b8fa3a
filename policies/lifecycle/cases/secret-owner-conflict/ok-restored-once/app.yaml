apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: till-tls, namespace: shop}
spec:
  refreshPolicy: CreatedOnce
  target: {creationPolicy: Orphan}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec: {secretName: till-tls}
