# What scaling.py adds to each app of the fleet, so that every whole-set rule has work to do. All
# apps share the label `tier`, a wildcard certificate, a webhook URL and a host.
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: APP-db
  namespace: NAMESPACE
  labels: {app.kubernetes.io/name: APP}
  annotations: {argocd.argoproj.io/sync-wave: "-1"}
spec:
  replicas: 2
  serviceName: APP-db
  selector: {matchLabels: {db: APP}}
  template:
    metadata: {labels: {db: APP, tier: data}}
    spec:
      serviceAccountName: APP
      containers:
        - name: db
          image: db:1
          args: ["--peer=APP-peer.NAMESPACE.svc:80"]
          ports: [{name: sql, containerPort: 5432}]
          envFrom: [{secretRef: {name: APP-tls}}, {configMapRef: {name: APP-tuning}}]
---
apiVersion: v1
kind: Service
metadata:
  name: APP-db
  namespace: NAMESPACE
  labels: {tier: data}
  annotations: {service.beta.openshift.io/serving-cert-secret-name: APP-tls}
spec:
  selector: {tier: data}
  ports: [{name: sql, port: 5432, targetPort: sql}]
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: APP-tls
  namespace: NAMESPACE
spec: {secretName: APP-tls, issuerRef: {name: APP-ca}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: APP-admin
  namespace: NAMESPACE
  annotations: {cert-manager.io/cluster-issuer: public}
spec:
  tls: [{secretName: wildcard}]
  rules:
    - host: admin.example.com
      http:
        paths:
          - {path: /APP, pathType: Prefix, backend: {service: {name: APP-admin, port: {number: 80}}}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: APP.NAMESPACE
  annotations: {cert-manager.io/inject-ca-from: NAMESPACE/APP-tls}
webhooks:
  - name: own.example.com
    clientConfig: {service: {namespace: NAMESPACE, name: APP-db, port: 5432}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
  - name: shared.example.com
    clientConfig: {url: "https://hooks.example.com"}
    objectSelector: {matchLabels: {db: APP}}
    rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: APP-scc
  namespace: NAMESPACE
roleRef: {kind: ClusterRole, name: "system:openshift:scc:hostnetwork"}
subjects: [{kind: ServiceAccount, name: APP}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: APP-db
  namespace: NAMESPACE
spec:
  minAvailable: 2
  selector: {matchLabels: {tier: data}}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: APP-db
  namespace: NAMESPACE
spec:
  podSelector: {matchLabels: {tier: data}}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: APP-db
  namespace: NAMESPACE
spec:
  namespaceSelector: {any: true}
  selector: {matchLabels: {tier: data}}
  endpoints: [{port: sql}]
---
apiVersion: v1
kind: LimitRange
metadata:
  name: APP
  namespace: NAMESPACE
spec:
  limits: [{type: Container, max: {ephemeral-storage: 1Gi}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: APP-db
  namespace: NAMESPACE
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: APP-db}
  maxReplicas: 4
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: APP
  namespace: NAMESPACE
spec:
  parentRefs: [{name: edge, namespace: gateways}]
  rules: [{backendRefs: [{name: APP-db, port: 5432}, {name: errors, namespace: gateways, port: 80}]}]
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: APP
  namespace: NAMESPACE
spec:
  gateways: [APP-edge]
  tcp: [{route: [{destination: {host: APP-db, subset: stable}}]}]
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: upkeep-of-APP
  namespace: NAMESPACE
spec: {name: upkeep}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata:
  name: APP
  namespace: NAMESPACE
spec:
  destinations: [{server: "*", namespace: "*"}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: APP
  namespace: NAMESPACE
spec:
  project: APP
  destination: {name: in-cluster, namespace: NAMESPACE}
