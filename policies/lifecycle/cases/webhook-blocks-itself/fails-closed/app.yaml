# Failing closed is the default, and a wildcard takes in pods.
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
  - name: default.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment studio/presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: wide.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment studio/presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    failurePolicy: Fail
    rules:
      - {operations: ["*"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*/*"], scope: Namespaced}
