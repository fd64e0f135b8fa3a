# The installer puts the Service and its workload in the namespace that the webhook names.
apiVersion: v1
kind: Service
metadata:
  name: presets
spec:
  selector: {app: presets}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: presets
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
  - name: a.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
