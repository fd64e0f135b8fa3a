# The pods are blocked unless the object selector leaves them out.
apiVersion: v1
kind: Service
metadata:
  name: presets
  namespace: studio
spec:
  selector: {app: presets}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: presets
  namespace: studio
spec:
  template:
    metadata:
      labels: {app: presets}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: selected.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment studio/presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: app, operator: Exists}]}
  - name: exempt.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: app, operator: NotIn, values: [presets]}]}
  - name: opt-in.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchLabels: {presets: enabled}}
