# The port is 443 by default, and an absent or empty path is `/`. Each repeat is reported once.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: a.example.com
    clientConfig: {service: {namespace: studio, name: presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: b.example.com # expect: duplicate-webhook error "MutatingWebhookConfiguration presets repeats `a.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, port: 443, path: /}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: c.example.com # expect: duplicate-webhook error "MutatingWebhookConfiguration presets repeats `a.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: ""}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
