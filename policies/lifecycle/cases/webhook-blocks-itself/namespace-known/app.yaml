# The Namespace's labels decide, with those that it has in the cluster.
apiVersion: v1
kind: Namespace
metadata:
  name: studio
  labels:
    team: lab
---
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
    namespaceSelector: {matchLabels: {team: lab}}
  - name: unlabelled.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment studio/presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: exempt, operator: DoesNotExist}]}
  - name: opt-in.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchLabels: {presets: enabled}}
  - name: exempt-in-cluster.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: control-plane, operator: DoesNotExist}]}
