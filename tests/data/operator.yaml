# An operator that names a Service and a Secret which are not among its manifests.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Service
metadata: {name: metrics, namespace: shop}
---
apiVersion: v1
kind: Pod
metadata: {name: operator, namespace: shop}
spec:
  serviceAccountName: operator
  containers: [{name: operator, volumeMounts: [{name: tls, mountPath: /tls}]}]
  volumes: [{name: tls, secret: {secretName: generated}}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: operator, namespace: shop}
rules:
  - {apiGroups: [""], resources: [RESOURCE], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: operator, namespace: shop}
roleRef: {kind: Role, name: operator}
subjects:
  - {kind: ServiceAccount, name: operator, namespace: shop}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: baskets}
webhooks:
  - name: baskets.example.com
    clientConfig:
      service: {name: admission, namespace: shop}
