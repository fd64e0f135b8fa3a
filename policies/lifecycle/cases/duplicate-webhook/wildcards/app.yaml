# Each pair has an endpoint of its own, and meets through a wildcard.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: operations-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /operations}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: operations-2.example.com # expect: duplicate-webhook error "presets repeats `operations-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /operations}}
    rules:
      - {operations: ["*"], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: groups-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /groups}}
    rules:
      - {operations: [CREATE], apiGroups: ["*"], apiVersions: [v1], resources: [pods]}
  - name: groups-2.example.com # expect: duplicate-webhook error "presets repeats `groups-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /groups}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: versions-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /versions}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: versions-2.example.com # expect: duplicate-webhook error "presets repeats `versions-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /versions}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: ["*"], resources: [pods]}
  - name: resources-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /resources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["*"]}
  - name: resources-2.example.com # expect: duplicate-webhook error "presets repeats `resources-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /resources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: subresources-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /subresources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods/exec]}
  - name: subresources-2.example.com # expect: duplicate-webhook error "presets repeats `subresources-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /subresources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["*/*"]}
  - name: any-subresource-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /any-subresource}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["pods/*"]}
  - name: any-subresource-2.example.com # expect: duplicate-webhook error "presets repeats `any-subresource-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /any-subresource}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: scope-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /scope}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods], scope: Namespaced}
  - name: scope-2.example.com # expect: duplicate-webhook error "presets repeats `scope-1.example.com`"
    clientConfig: {service: {namespace: studio, name: presets, path: /scope}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
