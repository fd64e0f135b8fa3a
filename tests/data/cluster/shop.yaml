# A healthy release that leaves out, or spells differently, much that the server fills in.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: till, namespace: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: till, namespace: shop}
immutable: true
data:
  ledger: ledger.shop.svc:5432
---
apiVersion: v1
kind: Secret
metadata: {name: till, namespace: shop}
immutable: true
stringData:
  password: open-sesame
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: receipts, namespace: shop}
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1024Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
  labels: {app.kubernetes.io/name: till}
spec:
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      serviceAccountName: till
      hostNetwork: false
      tolerations: []
      containers:
        - name: till
          image: registry.example.com/till:1
          ports: [{name: http, containerPort: 8080}]
          readinessProbe:
            httpGet: {port: http}
          resources:
            requests: {cpu: 0.5}
            limits: {memory: 1024Mi}
          env:
            - name: PASSWORD
              valueFrom:
                secretKeyRef: {name: till, key: password}
          volumeMounts:
            - {name: config, mountPath: /etc/till}
            - {name: receipts, mountPath: /receipts}
      volumes:
        - name: config
          configMap: {name: till}
        - name: receipts
          persistentVolumeClaim: {claimName: receipts}
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  labels: {app.kubernetes.io/name: till}
spec:
  type: LoadBalancer
  selector: {app: till}
  ports: [{port: 80, targetPort: http}]
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: till, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  minReplicas: 2
  maxReplicas: 4
  targetCPUUtilizationPercentage: 80
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till, namespace: shop}
spec:
  minAvailable: 1
  selector:
    matchLabels: {app: till}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: till, namespace: shop}
spec:
  podSelector:
    matchLabels: {app: till}
  ingress: [{ports: [{port: 8080}]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger, namespace: shop}
spec:
  serviceName: ledger
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - name: ledger
          image: registry.example.com/ledger:1
          readinessProbe:
            tcpSocket: {port: 5432}
          resources:
            requests: {cpu: 1}
            limits: {memory: 1Gi}
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2048Mi}
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: shop}
spec:
  clusterIP: None
  selector: {app: ledger}
  ports: [{port: 5432}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.example.com/migrate:1
          ports: [{containerPort: 9090}]
          resources:
            requests: {cpu: 0.5}
            limits: {memory: 1024Mi}
      volumes:
        - name: scratch
        - name: credentials
          secret: {secretName: till}
---
apiVersion: v1
kind: Pod
metadata: {name: probe, namespace: shop}
spec:
  serviceAccountName: till
  containers:
    - name: probe
      image: registry.example.com/probe:1
      resources:
        requests: {cpu: 100m}
        limits: {memory: 64Mi}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: clerks, namespace: shop}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: User, name: clerk}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: till}
webhooks:
  - name: orders.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: shop, name: till, port: 80}
    rules:
      - {operations: [CREATE], apiGroups: [shop.example.com], apiVersions: [v1], resources: [orders]}
