# In each pair the selectors exclude each other, or need unrelated object labels.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: values-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /values}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: lab}}
  - name: values-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /values}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: office}}
  - name: not-in-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /not-in}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: lab}}
  - name: not-in-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /not-in}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [lab]}]}
  - name: absent-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /absent}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: presets, operator: Exists}]}
  - name: absent-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /absent}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: presets, operator: DoesNotExist}]}
  - name: unrelated-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /unrelated}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchLabels: {team: lab}}
  - name: unrelated-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /unrelated}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchLabels: {tier: web}}
