apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: one}
webhooks:
  - name: presets.example.com
    clientConfig: {service: {namespace: shop, name: presets}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: two}
webhooks:
  - name: presets.example.com # expect: duplicate-webhook error "repeats one of MutatingWebhookConfiguration one"
    clientConfig: {service: {namespace: shop, name: presets}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
