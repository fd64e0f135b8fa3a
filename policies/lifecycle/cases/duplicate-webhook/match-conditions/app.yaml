# The same expressions in another order, or none on one side.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: same-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /same}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    matchConditions:
      - {name: volumes, expression: has(object.spec.volumes)}
      - {name: affinity, expression: has(object.spec.affinity)}
  - name: same-2.example.com # expect: duplicate-webhook error "presets repeats `same-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /same}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    matchConditions:
      - {name: affinity, expression: has(object.spec.affinity)}
      - {name: volumes, expression: has(object.spec.volumes)}
  - name: none-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /none}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
    matchConditions:
      - {name: volumes, expression: has(object.spec.volumes)}
  - name: none-2.example.com # expect: duplicate-webhook error "presets repeats `none-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /none}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
