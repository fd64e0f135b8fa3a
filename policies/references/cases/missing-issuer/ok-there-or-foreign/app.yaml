apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata: {name: public}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: house-ca, namespace: shop}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: a, namespace: shop}
spec:
  issuerRef: {kind: ClusterIssuer, name: public}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: b, namespace: shop}
spec:
  issuerRef: {name: house-ca, group: cert-manager.io}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: c, namespace: shop}
spec:
  issuerRef: {name: vault, kind: Issuer, group: example.com}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop, annotations: {cert-manager.io/issuer: vault, cert-manager.io/issuer-group: example.com}}
