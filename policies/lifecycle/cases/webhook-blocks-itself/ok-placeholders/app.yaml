# A label that is filled in later may be the one that exempts the pods.
apiVersion: v1
kind: Namespace
metadata:
  name: studio
  labels:
    tier: ${TIER}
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
      labels: {app: presets, tier: "${TIER}"}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: namespace.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector: {matchExpressions: [{key: tier, operator: NotIn, values: [system]}]}
  - name: object.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    objectSelector: {matchExpressions: [{key: tier, operator: NotIn, values: [system]}]}
