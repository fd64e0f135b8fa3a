apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: a, namespace: shop}
spec:
  tls: [{secretName: tls}] # expect: missing-reference warning "Ingress shop/a names Secret `tls`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      imagePullSecrets: [{name: login}] # expect: missing-reference warning "Deployment shop/a names Secret `login`"
      containers:
        - name: main
          image: a:1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec:
  volumeName: disk # expect: missing-reference warning "PersistentVolumeClaim shop/a names PersistentVolume `disk`"
---
apiVersion: v1
kind: Secret
metadata: {name: a, namespace: shop, annotations: {kubernetes.io/service-account.name: robot}} # expect: missing-reference error "Secret shop/a names ServiceAccount `robot`"
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: a, namespace: shop}
spec:
  listeners: [{tls: {certificateRefs: [{name: tls}]}}] # expect: missing-reference warning "Gateway shop/a names Secret `tls`"
---
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata: {name: a, namespace: shop}
spec:
  targetRefs: [{group: "", kind: Service, name: till}] # expect: missing-reference error "BackendTLSPolicy shop/a names Service `till`"
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: a, namespace: shop}
spec:
  gateways:
    - mesh
    - edge # expect: missing-reference error "VirtualService shop/a names Gateway `edge`"
    - shop/edge # expect: missing-reference error "VirtualService shop/a names Gateway `edge`"
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: a, namespace: shop}
spec:
  host: till.shop.svc.cluster.local # expect: missing-reference warning "DestinationRule shop/a names Service `till`"
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata: {name: a, namespace: shop}
spec:
  routes: [{middlewares: [{name: strip}, {name: auth@file}]}] # expect: missing-reference error "IngressRoute shop/a names Middleware `strip`"
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata: {name: a, namespace: shop}
spec:
  ca: {secretName: tls} # expect: missing-reference error "Issuer shop/a names Secret `tls`"
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: m1, namespace: shop}
spec:
  endpoints:
    - basicAuth:
        password: {name: login, key: password} # expect: missing-reference error "ServiceMonitor shop/m1 names Secret `login`"
        username: {name: extra, key: user, optional: true}
---
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: p1, namespace: shop}
spec:
  serviceAccountName: robot # expect: missing-reference error "Prometheus shop/p1 names ServiceAccount `robot`"
  secrets: [login] # expect: missing-reference error "Prometheus shop/p1 names Secret `login`"
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: a, namespace: shop}
spec:
  triggers: [{authenticationRef: {name: queue}}] # expect: missing-reference error "ScaledObject shop/a names TriggerAuthentication `queue`"
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: a, namespace: shop}
spec:
  secretTargetRef: [{name: login, key: password}] # expect: missing-reference error "TriggerAuthentication shop/a names Secret `login`"
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: a, namespace: shop}
spec:
  secretStoreRef: {name: vault} # expect: missing-reference error "ExternalSecret shop/a names SecretStore `vault`"
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: b, namespace: shop}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: shared} # expect: missing-reference warning "ExternalSecret shop/b names ClusterSecretStore `shared`"
---
apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: a, namespace: shop}
spec:
  provider: {aws: {auth: {jwt: {serviceAccountRef: {name: robot}}}}} # expect: missing-reference error "SecretStore shop/a names ServiceAccount `robot`"
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: a, namespace: shop}
spec:
  workloadRef: {kind: Deployment, name: till} # expect: missing-reference error "Rollout shop/a names Deployment `till`"
  strategy:
    canary:
      stableService: till # expect: missing-reference error "Rollout shop/a names Service `till`"
      steps:
        - analysis:
            templates:
              - {templateName: errors} # expect: missing-reference error "Rollout shop/a names AnalysisTemplate `errors`"
              - {templateName: latency, clusterScope: true} # expect: missing-reference warning "Rollout shop/a names ClusterAnalysisTemplate `latency`"
