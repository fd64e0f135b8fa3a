# A Namespace has its name as a label, though no manifest says so.
apiVersion: v1
kind: Namespace
metadata:
  name: lab
  labels:
    presets: enabled
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: a.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: lab}}
  - name: b.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: office}}
  - name: c.example.com # expect: duplicate-webhook error "MutatingWebhookConfiguration presets repeats `a.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {presets: enabled}}
