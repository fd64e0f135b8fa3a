# No known pods serve these: a URL, a Service without a selector, one with no workload here, and an
# unknown one.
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
apiVersion: v1
kind: Service
metadata:
  name: presets
  namespace: studio
spec: {type: ExternalName, externalName: hooks.example.com}
---
apiVersion: v1
kind: Service
metadata:
  name: audit
  namespace: studio
spec:
  selector: {app: audit}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: audit
  namespace: office
spec:
  template:
    metadata:
      labels: {app: audit}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: url.example.com
    clientConfig: {url: "https://hooks.example.com"}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: external.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /presets}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: audit.example.com
    clientConfig: {service: {namespace: studio, name: audit}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: unknown.example.com
    clientConfig: {service: {namespace: studio, name: quota}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
