apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec:
  dnsNames: [till.shop.svc]
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: root, namespace: shop}
spec:
  isCA: true
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: a, annotations: {cert-manager.io/inject-ca-from: shop/till}}
webhooks:
  - clientConfig: {service: {name: till, namespace: shop}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: b, annotations: {cert-manager.io/inject-ca-from: shop/root}}
webhooks:
  - clientConfig: {service: {name: ledger, namespace: shop}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: c, annotations: {cert-manager.io/inject-ca-from: CERTIFICATE_NAMESPACE/CERTIFICATE_NAME}}
webhooks:
  - clientConfig: {service: {name: till, namespace: shop}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: d, annotations: {cert-manager.io/inject-ca-from: shop/elsewhere}}
webhooks:
  - clientConfig: {service: {name: stock, namespace: shop}}
