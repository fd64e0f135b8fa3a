# The Service and its workload are already there.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: a.example.com # expect: webhook-blocks-itself warning "closed on the pods of Deployment studio/presets"
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
