# Istio switches an entry off with a label that nothing has.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: namespace-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /namespace}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {istio.io/deactivated: never-match}}
  - name: namespace-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /namespace}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: object-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /object}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: object-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /object}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: istio.io/deactivated, operator: Exists}]}
