apiVersion: apps/v1
kind: Deployment
metadata:
  name: boot-proxy
  namespace: tenant
spec:
  selector:
    matchLabels:
      app: boot-proxy
  template:
    metadata:
      labels:
        app: boot-proxy
    spec:
      serviceAccountName: boot-proxy
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: boot-proxy
          image: registry.example.com/boot-proxy:1.3.0
          resources:
            requests: {cpu: 50m}
            limits: {memory: 128Mi}
          securityContext:
            allowPrivilegeEscalation: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: boot-proxy
  namespace: tenant
---
# Granted only so that the proxy may set allowPrivilegeEscalation.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: boot-proxy
  namespace: tenant
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:openshift:scc:hostnetwork
subjects:
  - kind: ServiceAccount
    name: boot-proxy
