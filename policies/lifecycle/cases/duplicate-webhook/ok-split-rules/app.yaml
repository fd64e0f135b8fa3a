# Each pair has an endpoint of its own, and no request in common.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: presets
webhooks:
  - name: groups-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /groups}}
    rules:
      - {operations: [CREATE], apiGroups: [example.com], apiVersions: [v1], resources: [pods]}
  - name: groups-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /groups}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: versions-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /versions}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v2], resources: [pods]}
  - name: versions-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /versions}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: resources-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /resources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [services]}
  - name: resources-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /resources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  - name: subresources-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /subresources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods/exec]}
  - name: subresources-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /subresources}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods/log]}
  - name: scope-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /scope}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["*"], scope: Namespaced}
  - name: scope-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /scope}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["*"], scope: Cluster}
  - name: no-rules-1.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /no-rules}}
  - name: no-rules-2.example.com
    clientConfig: {service: {namespace: studio, name: presets, path: /no-rules}}
    rules:
      - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
