# Nothing deletes the configuration of the last release.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets-v2
webhooks:
  - name: a.example.com # expect: duplicate-webhook error "repeats one of MutatingWebhookConfiguration presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
