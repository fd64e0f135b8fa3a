# The input is partial.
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
  issuerRef: {name: public} # expect: missing-issuer warning "asks for a certificate from Issuer `public`"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: b, namespace: shop}
spec:
  issuerRef: {name: hose-ca} # expect: missing-issuer warning "asks for a certificate from Issuer `hose-ca`"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: c, namespace: shop}
spec:
  issuerRef: {kind: ClusterIssuer, name: elsewhere}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop, annotations: {cert-manager.io/issuer: public}} # expect: missing-issuer warning "asks for a certificate from Issuer `public`"
