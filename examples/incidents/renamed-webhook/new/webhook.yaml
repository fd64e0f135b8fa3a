apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: notebook-defaults-mutating
webhooks:
  - name: defaults.notebooks.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service:
        namespace: notebook-system
        name: notebook-defaults
        path: /add-volumes
    rules:
      - operations: [CREATE]
        apiGroups: [""]
        apiVersions: [v1]
        resources: [pods]
    namespaceSelector:
      matchLabels:
        notebooks.example.com/workspace: "true"
