apiVersion: apps/v1
kind: Deployment
metadata:
  name: deployment
  namespace: default
  labels: {app: till, app.kubernetes.io/version: 1.4.2, tier: ""}
  annotations: {docs: "https://user@docs.example.com:8443/a b/c?x=1&x=2&y#top", city: Zürich}
spec:
  paused: false
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      hostNetwork: false
      tolerations: []
      serviceAccountName: till
      securityContext: {runAsUser: 0, runAsNonRoot: false}
      initContainers:
        - {name: migrate, image: registry.example.com/migrate}
      containers:
        - name: main
          image: registry.example.com/shop/till:1.4.2
          args: [--port, "8080", --verbose]
          env: [{name: EMPTY, value: ""}, {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]
          ports: [{name: web, containerPort: 8080}, {name: dns, containerPort: 53, protocol: UDP}]
          readinessProbe: {httpGet: {port: web}}
          resources: {limits: {cpu: 2, memory: 1024Mi}, requests: {cpu: 0.5}}
          volumeMounts: [{name: settings, mountPath: /settings, readOnly: false}]
        - {name: proxy, image: "proxy:latest", securityContext: {privileged: false}}
      volumes:
        - {name: settings, configMap: {name: till}}
---
apiVersion: v1
kind: Pod
metadata: {name: pod, namespace: default, labels: {app: till}}
spec:
  containers:
    - {name: main, image: "till:1", resources: {limits: {memory: 1Gi}}}
---
apiVersion: v1
kind: Service
metadata: {name: service, namespace: default, labels: {app: till}}
spec:
  selector: {app: till}
  externalIPs: [192.0.2.7, 198.51.100.9]
  ports: [{name: web, port: 80}, {name: tls, port: 443, targetPort: tls}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: cronjob, namespace: default, labels: {app: till}}
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: main, image: "till:1"}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: clusterrolebinding, labels: {app: till}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects: [{kind: Group, name: readers}, {kind: ServiceAccount, name: till, namespace: default}]
---
apiVersion: v1
kind: Secret
metadata: {name: secret, namespace: default, labels: {app: till}}
stringData: {password: not-a-real-one}
