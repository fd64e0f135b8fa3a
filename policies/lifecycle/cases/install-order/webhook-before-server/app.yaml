apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: guard
webhooks:
  - name: guard.example.com
    failurePolicy: Fail
    clientConfig: {service: {name: guard, namespace: shop}}
    rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till # expect: install-order error "shop/till is applied before its server exists"
  namespace: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: guard
  namespace: shop
spec:
  selector: {matchLabels: {app: guard}}
  template:
    metadata: {labels: {app: guard}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: guard
  namespace: shop
spec:
  selector: {app: guard}
  ports: [{port: 80, targetPort: 8080}]
