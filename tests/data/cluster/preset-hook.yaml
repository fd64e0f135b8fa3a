apiVersion: v1
kind: Namespace
metadata:
  name: studio
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: preset-hook
  namespace: studio
  labels: {app.kubernetes.io/name: preset-hook}
spec:
  selector:
    matchLabels: {app: preset-hook}
  template:
    metadata:
      labels: {app: preset-hook}
    spec:
      containers:
        - name: main
          image: registry.example.com/preset-hook:1.4.0
          readinessProbe:
            tcpSocket: {port: 4443}
          resources:
            requests: {cpu: 100m}
            limits: {memory: 64Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: preset-hook
  namespace: studio
  labels: {app.kubernetes.io/name: preset-hook}
spec:
  selector: {app: preset-hook}
  ports: [{port: 4443}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: studio-preset-hook
  labels: {app.kubernetes.io/name: preset-hook}
webhooks:
  - name: presets.studio.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: studio, name: preset-hook, path: /apply-presets, port: 4443}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    namespaceSelector:
      matchLabels: {app.kubernetes.io/part-of: studio-profile}
