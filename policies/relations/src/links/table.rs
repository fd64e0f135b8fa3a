//! The table of references. What a pod names for its volumes and variables is in `pod_needs`.

use super::row::Family::{Backend, Class, Injection, Issuer, Other, Parent, Subject};
use super::row::Namespace::{Any, Beside, Host, None as Cluster, Own, Prefix};
use super::row::{Port, Row};

const PORT: Port = Port::Beside("port");

const BINDINGS: &[&str] = &["ClusterRoleBinding", "RoleBinding"];
const INGRESS: &[&str] = &["Ingress"];
const PODS: &[&str] = &["workloads"];
const WEBHOOKS: &[&str] = &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

const GATEWAY: &[&str] = &["Gateway.gateway.networking.k8s.io"];
const ROUTES: &[&str] = &[
    "GRPCRoute.gateway.networking.k8s.io",
    "HTTPRoute.gateway.networking.k8s.io",
    "TCPRoute.gateway.networking.k8s.io",
    "TLSRoute.gateway.networking.k8s.io",
    "UDPRoute.gateway.networking.k8s.io",
];
const BACKEND_TLS: &[&str] = &["BackendTLSPolicy.gateway.networking.k8s.io"];
const OPENSHIFT_ROUTE: &[&str] = &["Route.route.openshift.io"];
const TRAEFIK_ROUTE: &[&str] = &["IngressRoute.traefik.io"];
const VIRTUAL_SERVICE: &[&str] = &["VirtualService.networking.istio.io"];

const CERTIFICATE: &[&str] = &["Certificate.cert-manager.io"];
const ISSUED_FOR: &[&str] = &["Ingress", "Gateway.gateway.networking.k8s.io"];
const INJECTED: &[&str] = &[
    "APIService",
    "CustomResourceDefinition",
    "MutatingWebhookConfiguration",
    "ValidatingWebhookConfiguration",
];

const MONITORS: &[&str] =
    &["PodMonitor.monitoring.coreos.com", "ServiceMonitor.monitoring.coreos.com"];
const PROMETHEUS: &[&str] = &["Prometheus.monitoring.coreos.com"];
const MONITORING_SERVERS: &[&str] =
    &["Alertmanager.monitoring.coreos.com", "Prometheus.monitoring.coreos.com"];

const SCALED: &[&str] = &["ScaledJob.keda.sh", "ScaledObject.keda.sh"];
const EXTERNAL_SECRET: &[&str] = &["ExternalSecret.external-secrets.io"];
const SECRET_STORE: &[&str] = &["SecretStore.external-secrets.io"];
const ROLLOUT: &[&str] = &["Rollout.argoproj.io"];

#[rustfmt::skip]
pub static TABLE: &[Row] = &[
    // Kubernetes
    Row::new(Backend, INGRESS, "/spec/rules/*/http/paths/*/backend/service/name", "Service", Own).port(PORT),
    Row::new(Backend, INGRESS, "/spec/rules/*/http/paths/*/backend/serviceName", "Service", Own).port(Port::Beside("servicePort")),
    Row::new(Backend, INGRESS, "/spec/defaultBackend|backend/service/name", "Service", Own).port(PORT),
    Row::new(Backend, INGRESS, "/spec/defaultBackend|backend/serviceName", "Service", Own).port(Port::Beside("servicePort")),
    Row::new(Backend, WEBHOOKS, "/webhooks/*/clientConfig/service/name", "Service", Beside).port(Port::Secure),
    Row::new(Backend, &["APIService"], "/spec/service/name", "Service", Beside).port(Port::Secure),
    Row::new(Backend, &["CustomResourceDefinition"], "/spec/conversion/webhook/clientConfig/service/name", "Service", Beside).port(Port::Secure),
    Row::new(Class, PODS, "/spec/priorityClassName", "PriorityClass", Cluster).except(&["system-cluster-critical", "system-node-critical", "openshift-user-critical"]),
    Row::new(Class, PODS, "/spec/runtimeClassName", "RuntimeClass", Cluster),
    Row::new(Class, PODS, "/spec/volumes/*/ephemeral/volumeClaimTemplate/spec/storageClassName", "StorageClass", Cluster),
    Row::new(Class, &["PersistentVolumeClaim"], "/spec/storageClassName", "StorageClass", Cluster),
    Row::new(Class, &["StatefulSet"], "/spec/volumeClaimTemplates/*/spec/storageClassName", "StorageClass", Cluster),
    Row::new(Class, INGRESS, "/spec/ingressClassName", "IngressClass", Cluster),
    Row::new(Subject, BINDINGS, "/subjects/*/name", "ServiceAccount", Beside).when("kind", "ServiceAccount"),
    Row::new(Other, INGRESS, "/spec/tls/*/secretName", "Secret", Own).mild(),
    Row::new(Other, INGRESS, "/metadata/annotations/nginx.ingress.kubernetes.io~1auth-secret|nginx.ingress.kubernetes.io~1auth-tls-secret", "Secret", Prefix),
    Row::new(Other, PODS, "/spec/imagePullSecrets/*/name", "Secret", Own).mild(),
    Row::new(Other, PODS, "/spec/resourceClaims/*/resourceClaimTemplateName", "ResourceClaimTemplate.resource.k8s.io", Own),
    Row::new(Other, &["PersistentVolumeClaim"], "/spec/volumeName", "PersistentVolume", Cluster),
    Row::new(Other, &["Secret"], "/metadata/annotations/kubernetes.io~1service-account.name", "ServiceAccount", Own).except(&["default"]),
    Row::new(Other, &["ValidatingAdmissionPolicyBinding"], "/spec/policyName", "ValidatingAdmissionPolicy", Cluster),

    // OpenShift
    Row::new(Backend, OPENSHIFT_ROUTE, "/spec/to/name", "Service", Own).by_default_or_when("kind", "Service").port(Port::OfEndpoints("/spec/port/targetPort")),
    Row::new(Backend, OPENSHIFT_ROUTE, "/spec/alternateBackends/*/name", "Service", Own).by_default_or_when("kind", "Service").port(Port::OfEndpoints("/spec/port/targetPort")),

    // Gateway API
    Row::new(Backend, ROUTES, "/spec/rules/*/backendRefs/*/name", "Service", Beside).by_default_or_when("kind", "Service").port(PORT),
    Row::new(Backend, ROUTES, "/spec/rules/*/filters/*/requestMirror/backendRef/name", "Service", Beside).by_default_or_when("kind", "Service").port(PORT),
    Row::new(Backend, ROUTES, "/spec/rules/*/backendRefs/*/filters/*/requestMirror/backendRef/name", "Service", Beside).by_default_or_when("kind", "Service").port(PORT),
    Row::new(Parent, ROUTES, "/spec/parentRefs/*/name", "Gateway.gateway.networking.k8s.io", Beside).by_default_or_when("kind", "Gateway"),
    Row::new(Class, GATEWAY, "/spec/gatewayClassName", "GatewayClass.gateway.networking.k8s.io", Cluster),
    Row::new(Other, GATEWAY, "/spec/listeners/*/tls/certificateRefs/*/name", "Secret", Beside).by_default_or_when("kind", "Secret").mild(),
    Row::new(Other, BACKEND_TLS, "/spec/targetRefs/*/name", "Service", Own).when("kind", "Service"),
    Row::new(Other, BACKEND_TLS, "/spec/validation/caCertificateRefs/*/name", "ConfigMap", Own).when("kind", "ConfigMap").mild(),

    // Istio
    Row::new(Backend, VIRTUAL_SERVICE, "/spec/http|tcp|tls/*/route/*/destination/host", "Service", Host).port(PORT),
    Row::new(Backend, VIRTUAL_SERVICE, "/spec/http/*/mirror/host", "Service", Host).port(PORT),
    Row::new(Other, VIRTUAL_SERVICE, "/spec/gateways/*", "Gateway.networking.istio.io", Prefix).except(&["mesh"]),
    Row::new(Other, VIRTUAL_SERVICE, "/spec/http/*/delegate/name", "VirtualService.networking.istio.io", Beside),
    Row::new(Other, &["DestinationRule.networking.istio.io"], "/spec/host", "Service", Host).mild(),
    Row::new(Other, &["Gateway.networking.istio.io"], "/spec/servers/*/tls/credentialName", "Secret", Any).mild(),

    // Traefik
    Row::new(Backend, TRAEFIK_ROUTE, "/spec/routes/*/services/*/name", "Service", Beside).by_default_or_when("kind", "Service").port(PORT),
    Row::new(Other, TRAEFIK_ROUTE, "/spec/routes/*/middlewares/*/name", "Middleware.traefik.io", Beside),

    // cert-manager
    Row::new(Issuer, CERTIFICATE, "/spec/issuerRef/name", "Issuer.cert-manager.io", Own).by_default_or_when("kind", "Issuer"),
    Row::new(Issuer, CERTIFICATE, "/spec/issuerRef/name", "ClusterIssuer.cert-manager.io", Cluster).when("kind", "ClusterIssuer"),
    Row::new(Issuer, ISSUED_FOR, "/metadata/annotations/cert-manager.io~1issuer", "Issuer.cert-manager.io", Own).by_default_or_when("cert-manager.io/issuer-kind", "Issuer"),
    Row::new(Issuer, ISSUED_FOR, "/metadata/annotations/cert-manager.io~1cluster-issuer", "ClusterIssuer.cert-manager.io", Cluster),
    Row::new(Injection, INJECTED, "/metadata/annotations/cert-manager.io~1inject-ca-from", "Certificate.cert-manager.io", Prefix),
    Row::new(Other, &["Issuer.cert-manager.io"], "/spec/ca/secretName", "Secret", Own),

    // Prometheus Operator
    Row::new(Other, MONITORS, "/spec/endpoints|podMetricsEndpoints/*/basicAuth/username|password/name", "Secret", Own),
    Row::new(Other, MONITORS, "/spec/endpoints|podMetricsEndpoints/*/authorization/credentials/name", "Secret", Own),
    Row::new(Other, MONITORS, "/spec/endpoints|podMetricsEndpoints/*/bearerTokenSecret/name", "Secret", Own),
    Row::new(Other, MONITORS, "/spec/endpoints|podMetricsEndpoints/*/tlsConfig/keySecret/name", "Secret", Own),
    Row::new(Other, MONITORS, "/spec/endpoints|podMetricsEndpoints/*/tlsConfig/ca|cert/secret/name", "Secret", Own),
    Row::new(Other, MONITORS, "/spec/endpoints|podMetricsEndpoints/*/tlsConfig/ca|cert/configMap/name", "ConfigMap", Own),
    Row::new(Other, MONITORING_SERVERS, "/spec/serviceAccountName", "ServiceAccount", Own).except(&["default"]),
    Row::new(Other, MONITORING_SERVERS, "/spec/secrets/*", "Secret", Own),
    Row::new(Other, MONITORING_SERVERS, "/spec/configMaps/*", "ConfigMap", Own),
    Row::new(Other, PROMETHEUS, "/spec/additionalScrapeConfigs|additionalAlertManagerConfigs|additionalAlertRelabelConfigs/name", "Secret", Own),
    Row::new(Other, PROMETHEUS, "/spec/alerting/alertmanagers/*/name", "Service", Beside).mild(),

    // KEDA
    Row::new(Other, SCALED, "/spec/triggers/*/authenticationRef/name", "TriggerAuthentication.keda.sh", Own).by_default_or_when("kind", "TriggerAuthentication"),
    Row::new(Other, SCALED, "/spec/triggers/*/authenticationRef/name", "ClusterTriggerAuthentication.keda.sh", Cluster).when("kind", "ClusterTriggerAuthentication"),
    Row::new(Other, &["TriggerAuthentication.keda.sh"], "/spec/secretTargetRef/*/name", "Secret", Own),
    Row::new(Other, &["TriggerAuthentication.keda.sh"], "/spec/configMapTargetRef/*/name", "ConfigMap", Own),

    // External Secrets
    Row::new(Other, EXTERNAL_SECRET, "/spec/secretStoreRef/name", "SecretStore.external-secrets.io", Own).by_default_or_when("kind", "SecretStore"),
    Row::new(Other, EXTERNAL_SECRET, "/spec/secretStoreRef/name", "ClusterSecretStore.external-secrets.io", Cluster).when("kind", "ClusterSecretStore"),
    Row::new(Other, EXTERNAL_SECRET, "/spec/target/template/templateFrom/*/configMap/name", "ConfigMap", Own),
    Row::new(Other, EXTERNAL_SECRET, "/spec/target/template/templateFrom/*/secret/name", "Secret", Own),
    Row::new(Other, SECRET_STORE, "/spec/provider/*/auth/*/serviceAccountRef/name", "ServiceAccount", Own).except(&["default"]),
    Row::new(Other, SECRET_STORE, "/spec/provider/*/auth/tokenSecretRef/name", "Secret", Own),
    Row::new(Other, SECRET_STORE, "/spec/provider/*/auth/secretRef/*/name", "Secret", Own),

    // Argo Rollouts
    Row::new(Other, ROLLOUT, "/spec/strategy/*/activeService|previewService|stableService|canaryService", "Service", Own),
    Row::new(Other, ROLLOUT, "/spec/workloadRef/name", "Deployment", Own).when("kind", "Deployment"),
    Row::new(Other, ROLLOUT, "/spec/strategy/*/analysis|prePromotionAnalysis|postPromotionAnalysis/templates/*/templateName", "AnalysisTemplate.argoproj.io", Own).by_default_or_when("clusterScope", "false"),
    Row::new(Other, ROLLOUT, "/spec/strategy/*/analysis|prePromotionAnalysis|postPromotionAnalysis/templates/*/templateName", "ClusterAnalysisTemplate.argoproj.io", Cluster).when("clusterScope", "true"),
    Row::new(Other, ROLLOUT, "/spec/strategy/canary/steps/*/analysis/templates/*/templateName", "AnalysisTemplate.argoproj.io", Own).by_default_or_when("clusterScope", "false"),
    Row::new(Other, ROLLOUT, "/spec/strategy/canary/steps/*/analysis/templates/*/templateName", "ClusterAnalysisTemplate.argoproj.io", Cluster).when("clusterScope", "true"),
    Row::new(Other, ROLLOUT, "/spec/strategy/canary/trafficRouting/nginx/stableIngress", "Ingress", Own),
    Row::new(Other, ROLLOUT, "/spec/strategy/canary/trafficRouting/alb/ingress", "Ingress", Own),
    Row::new(Other, ROLLOUT, "/spec/strategy/canary/trafficRouting/istio/destinationRule/name", "DestinationRule.networking.istio.io", Own),
];
