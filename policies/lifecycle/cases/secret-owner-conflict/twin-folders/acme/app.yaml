apiVersion: v1
kind: ServiceAccount
metadata: {name: a, namespace: shop}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: b, namespace: shop}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: c, namespace: shop}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec: {secretName: till-tls}
