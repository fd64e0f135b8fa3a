# The duplicate is found among entries that are limited in different ways.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: a.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: a}}
  - name: b.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [services]}
  - name: c.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: c}}
  - name: d.example.com # expect: duplicate-webhook error "MutatingWebhookConfiguration presets repeats `b.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [services]}
    namespaceSelector: {matchLabels: {team: d}}
  - name: e.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: e}}
  - name: f.example.com # expect: duplicate-webhook error "MutatingWebhookConfiguration presets repeats `b.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["*"]}
    namespaceSelector: {matchLabels: {team: c}}
