apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: presets}
webhooks:
  - name: presets.example.com
    clientConfig: {service: {namespace: shop, name: presets}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
