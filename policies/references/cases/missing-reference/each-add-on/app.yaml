apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  tls: [{secretName: tls}] # expect: missing-reference
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      imagePullSecrets: [{name: login}] # expect: missing-reference
      containers:
        - name: main
          image: a:1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec:
  volumeName: disk # expect: missing-reference
---
apiVersion: v1
kind: Secret
metadata: {name: a, namespace: shop, annotations: {kubernetes.io/service-account.name: robot}} # expect: missing-reference
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: a, namespace: shop}
spec:
  listeners: [{tls: {certificateRefs: [{name: tls}]}}] # expect: missing-reference
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata: {name: a, namespace: shop}
spec:
  targetRefs: [{group: "", kind: Service, name: till}] # expect: missing-reference
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: a, namespace: shop}
spec:
  gateways:
    - mesh
    - edge # expect: missing-reference
    - shop/edge # expect: missing-reference
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: a, namespace: shop}
spec:
  host: till.shop.svc.cluster.local # expect: missing-reference
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata: {name: a, namespace: shop}
spec:
  routes: [{middlewares: [{name: strip}, {name: auth@file}]}] # expect: missing-reference
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: a, namespace: shop}
spec:
  ca: {secretName: tls} # expect: missing-reference
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: m1, namespace: shop}
spec:
  endpoints:
    - basicAuth:
        password: {name: login, key: password} # expect: missing-reference
        username: {name: extra, key: user, optional: true}
---
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: p1, namespace: shop}
spec:
  serviceAccountName: robot # expect: missing-reference
  secrets: [login] # expect: missing-reference
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: a, namespace: shop}
spec:
  triggers: [{authenticationRef: {name: queue}}] # expect: missing-reference
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: a, namespace: shop}
spec:
  secretTargetRef: [{name: login, key: password}] # expect: missing-reference
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: a, namespace: shop}
spec:
  secretStoreRef: {name: vault} # expect: missing-reference
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: b, namespace: shop}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: shared} # expect: missing-reference
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: a, namespace: shop}
spec:
  provider: {aws: {auth: {jwt: {serviceAccountRef: {name: robot}}}}} # expect: missing-reference
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: a, namespace: shop}
spec:
  workloadRef: {kind: Deployment, name: till} # expect: missing-reference
  strategy:
    canary:
      stableService: till # expect: missing-reference
      steps:
        - analysis:
            templates:
              - {templateName: errors} # expect: missing-reference
              - {templateName: latency, clusterScope: true} # expect: missing-reference
