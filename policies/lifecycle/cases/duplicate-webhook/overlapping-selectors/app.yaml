# In each pair, some labels satisfy both selectors, and one needs no key that the other does not.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: everything-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /everything}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: lab}}
  - name: everything-2.example.com # expect: duplicate-webhook error "presets repeats `everything-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /everything}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: values-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /values}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: team, operator: In, values: [lab, office]}]}
  - name: values-2.example.com # expect: duplicate-webhook error "presets repeats `values-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /values}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {team: office}}
  - name: exists-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /exists}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: presets, operator: Exists}]}
  - name: exists-2.example.com # expect: duplicate-webhook error "presets repeats `exists-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /exists}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: presets, operator: NotIn, values: [none]}]}
  - name: more-keys-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /more-keys}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchLabels: {team: lab}}
  - name: more-keys-2.example.com # expect: duplicate-webhook error "presets repeats `more-keys-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /more-keys}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchLabels: {team: lab, tier: web}}
