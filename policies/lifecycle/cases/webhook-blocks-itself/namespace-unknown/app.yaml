# Without the Namespace, only its name can be tested.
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
  - name: others.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment studio/presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [kube-system]}]}
  - name: own.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: NotIn, values: [studio]}]}
  - name: label.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: exempt, operator: DoesNotExist}]}
