---
# Source: control-plane/templates/router.yaml
# The router now reads its backends from a file, so this release drops its ServiceAccount.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: tenant
spec:
  selector:
    matchLabels:
      app: router
  template:
    metadata:
      labels:
        app: router
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: router
          image: registry.example.com/router:2.0.0
          resources:
            requests: {cpu: 50m}
            limits: {memory: 128Mi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: backends, mountPath: /etc/router}
      volumes:
        - name: backends
          configMap: {name: router}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: router
  namespace: tenant
data:
  backends.cfg: |
    backend login
      server login login.tenant.svc.cluster.local:6443
