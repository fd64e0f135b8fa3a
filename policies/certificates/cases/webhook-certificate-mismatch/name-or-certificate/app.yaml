apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec:
  dnsNames: [till.shop]
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: ledger-serving, namespace: shop}
spec:
  dnsNames: [ledger.shop.svc]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: a, annotations: {cert-manager.io/inject-ca-from: shop/till}}
webhooks:
  - clientConfig: {service: {name: till, namespace: shop}} # expect: webhook-certificate-mismatch error "ValidatingWebhookConfiguration a calls `till.shop.svc`"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: b, annotations: {cert-manager.io/inject-ca-from: shop/ledger}} # expect: webhook-certificate-mismatch warning "CA from Certificate `ledger` in namespace shop"
webhooks:
  - clientConfig: {service: {name: ledger, namespace: shop}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: c, annotations: {cert-manager.io/inject-ca-from: till}} # expect: webhook-certificate-mismatch error "c asks for the CA of `till`"
webhooks:
  - clientConfig: {service: {name: till, namespace: shop}}
