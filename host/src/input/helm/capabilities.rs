//! What every cluster serves, for a chart's `.Capabilities.APIVersions`.
//!
//! `helm template` alone knows no kinds and not every group, so a chart that asks for one would fall
//! back to a version that has been removed.

/// The minor release that first served them, the API version, and its kinds.
#[rustfmt::skip]
const STABLE_APIS: &[(u32, &str, &str)] = &[
    (0, "v1", "ConfigMap Endpoints LimitRange Namespace PersistentVolume PersistentVolumeClaim Pod"),
    (0, "v1", "ResourceQuota Secret Service ServiceAccount"),
    (2, "autoscaling/v1", "HorizontalPodAutoscaler"),
    (2, "batch/v1", "Job"),
    (6, "storage.k8s.io/v1", "StorageClass"),
    (7, "networking.k8s.io/v1", "NetworkPolicy"),
    (8, "rbac.authorization.k8s.io/v1", "ClusterRole ClusterRoleBinding Role RoleBinding"),
    (9, "apps/v1", "DaemonSet Deployment ReplicaSet StatefulSet"),
    (10, "apiregistration.k8s.io/v1", "APIService"),
    (14, "coordination.k8s.io/v1", "Lease"),
    (14, "scheduling.k8s.io/v1", "PriorityClass"),
    (16, "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration ValidatingWebhookConfiguration"),
    (16, "apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    (18, "storage.k8s.io/v1", "CSIDriver"),
    (19, "certificates.k8s.io/v1", "CertificateSigningRequest"),
    (19, "networking.k8s.io/v1", "Ingress IngressClass"),
    (20, "node.k8s.io/v1", "RuntimeClass"),
    (21, "batch/v1", "CronJob"),
    (21, "discovery.k8s.io/v1", "EndpointSlice"),
    (21, "policy/v1", "PodDisruptionBudget"),
    (23, "autoscaling/v2", "HorizontalPodAutoscaler"),
    (24, "storage.k8s.io/v1", "CSIStorageCapacity"),
    (29, "flowcontrol.apiserver.k8s.io/v1", "FlowSchema PriorityLevelConfiguration"),
    (30, "admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding"),
    (34, "resource.k8s.io/v1", "DeviceClass ResourceClaim ResourceClaimTemplate"),
    (34, "storage.k8s.io/v1", "VolumeAttributesClass"),
];

/// As helm gets them from a cluster: `group/version`, and `group/version/Kind`.
pub fn served_by(kube_version: Option<&str>) -> impl Iterator<Item = String> {
    let minor = kube_version.and_then(|version| version.split('.').nth(1)?.parse().ok());
    let served = STABLE_APIS.iter().filter(move |(since, ..)| *since <= minor.unwrap_or(u32::MAX));
    served.flat_map(|(_, api, kinds)| {
        kinds.split(' ').map(move |kind| format!("{api}/{kind}")).chain([api.to_string()])
    })
}
