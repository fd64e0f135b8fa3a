apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  tls: [{secretName: tls}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      imagePullSecrets: [{name: login}]
      containers:
        - name: main
          image: a:1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec:
  volumeName: disk
---
apiVersion: v1
kind: Secret
metadata: {name: a, namespace: shop, annotations: {kubernetes.io/service-account.name: robot}}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: a, namespace: shop}
spec:
  listeners: [{tls: {certificateRefs: [{name: tls}]}}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata: {name: a, namespace: shop}
spec:
  targetRefs: [{group: "", kind: Service, name: till}]
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: a, namespace: shop}
spec:
  gateways:
    - mesh
    - edge
    - shop/edge
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: a, namespace: shop}
spec:
  host: till.shop.svc.cluster.local
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata: {name: a, namespace: shop}
spec:
  routes: [{middlewares: [{name: strip}, {name: auth@file}]}]
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: a, namespace: shop}
spec:
  ca: {secretName: tls}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: m1, namespace: shop}
spec:
  endpoints:
    - basicAuth:
        password: {name: login, key: password}
        username: {name: extra, key: user, optional: true}
---
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: p1, namespace: shop}
spec:
  serviceAccountName: robot
  secrets: [login]
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: a, namespace: shop}
spec:
  triggers: [{authenticationRef: {name: queue}}]
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: a, namespace: shop}
spec:
  secretTargetRef: [{name: login, key: password}]
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: a, namespace: shop}
spec:
  secretStoreRef: {name: vault}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: b, namespace: shop}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: shared}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: a, namespace: shop}
spec:
  provider: {aws: {auth: {jwt: {serviceAccountRef: {name: robot}}}}}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: a, namespace: shop}
spec:
  workloadRef: {kind: Deployment, name: till}
  strategy:
    canary:
      stableService: till
      steps:
        - analysis:
            templates:
              - {templateName: errors}
              - {templateName: latency, clusterScope: true}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: a, namespace: shop}
spec:
  secretName: tls
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
stringData: {password: example}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: robot, namespace: shop}
---
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop, labels: {app: till}}
spec:
  selector: {app: till}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
---
apiVersion: networking.istio.io/v1
kind: Gateway
metadata: {name: edge, namespace: shop}
---
apiVersion: traefik.io/v1alpha1
kind: Middleware
metadata: {name: strip, namespace: shop}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: queue, namespace: shop}
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: vault, namespace: shop}
---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata: {name: shared}
---
apiVersion: argoproj.io/v1alpha1
kind: AnalysisTemplate
metadata: {name: errors, namespace: shop}
---
apiVersion: argoproj.io/v1alpha1
kind: ClusterAnalysisTemplate
metadata: {name: latency}
