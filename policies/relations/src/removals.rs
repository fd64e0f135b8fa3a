//! The versions that Kubernetes has removed, by its deprecation guide and k8s.io/api.

pub const NEWEST_KNOWN: (u32, u32) = (1, 37);

pub struct Removal {
    api_version: &'static str,
    kinds: &'static [&'static str],
    /// The first 1.x that does not serve it.
    pub minor: u32,
    next: Successor,
}

#[derive(Clone, Copy)]
pub enum Successor {
    Version(&'static str),
    /// What to do instead.
    None(&'static str),
}

pub fn find(api_version: &str, kind: &str) -> Option<&'static Removal> {
    REMOVALS.iter().find(|it| it.api_version == api_version && it.kinds.contains(&kind))
}

impl Removal {
    pub fn is_due(&self, version: (u32, u32)) -> bool {
        version >= (1, self.minor)
    }

    /// The first one that is still served at `version`.
    pub fn successor(&self, kind: &str, version: (u32, u32)) -> Successor {
        let Successor::Version(next) = self.next else { return self.next };
        let removal = find(next, kind).filter(|removal| removal.is_due(version));
        removal.map_or(self.next, |removal| removal.successor(kind, version))
    }
}

const fn moved(
    minor: u32,
    api_version: &'static str,
    kinds: &'static [&'static str],
    successor: &'static str,
) -> Removal {
    Removal { api_version, kinds, minor, next: Successor::Version(successor) }
}

const fn ended(
    minor: u32,
    api_version: &'static str,
    kinds: &'static [&'static str],
    advice: &'static str,
) -> Removal {
    Removal { api_version, kinds, minor, next: Successor::None(advice) }
}

const APPS: &[&str] =
    &["ControllerRevision", "DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"];
const ACCESS_REVIEWS: &[&str] = &[
    "LocalSubjectAccessReview",
    "SelfSubjectAccessReview",
    "SelfSubjectRulesReview",
    "SubjectAccessReview",
];
const ADDRESSES: &[&str] = &["IPAddress", "ServiceCIDR"];
const ADMISSION_POLICIES: &[&str] =
    &["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"];
const DEVICES: &[&str] =
    &["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice"];
const FLOW_CONTROL: &[&str] = &["FlowSchema", "PriorityLevelConfiguration"];
const RBAC: &[&str] = &["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"];
const STORAGE: &[&str] = &["CSIDriver", "CSINode", "StorageClass", "VolumeAttachment"];
const WEBHOOKS: &[&str] = &["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];

/// Each successor is served by the release that removes its predecessor.
#[rustfmt::skip]
const REMOVALS: &[Removal] = &[
    moved(16, "apps/v1beta1", APPS, "apps/v1"),
    moved(16, "apps/v1beta2", APPS, "apps/v1"),
    moved(16, "extensions/v1beta1", APPS, "apps/v1"),
    moved(16, "extensions/v1beta1", &["NetworkPolicy"], "networking.k8s.io/v1"),
    moved(16, "extensions/v1beta1", &["PodSecurityPolicy"], "policy/v1beta1"),
    ended(19, "auditregistration.k8s.io/v1alpha1", &["AuditSink"], "configure an audit webhook on the API server"),
    ended(20, "settings.k8s.io/v1alpha1", &["PodPreset"], "write its settings into the pods"),
    moved(21, "batch/v2alpha1", &["CronJob"], "batch/v1"),
    moved(21, "discovery.k8s.io/v1alpha1", &["EndpointSlice"], "discovery.k8s.io/v1"),
    moved(22, "admissionregistration.k8s.io/v1beta1", WEBHOOKS, "admissionregistration.k8s.io/v1"),
    moved(22, "apiextensions.k8s.io/v1beta1", &["CustomResourceDefinition"], "apiextensions.k8s.io/v1"),
    moved(22, "apiregistration.k8s.io/v1beta1", &["APIService"], "apiregistration.k8s.io/v1"),
    moved(22, "authentication.k8s.io/v1beta1", &["TokenReview"], "authentication.k8s.io/v1"),
    moved(22, "authorization.k8s.io/v1beta1", ACCESS_REVIEWS, "authorization.k8s.io/v1"),
    moved(22, "certificates.k8s.io/v1beta1", &["CertificateSigningRequest"], "certificates.k8s.io/v1"),
    moved(22, "coordination.k8s.io/v1beta1", &["Lease"], "coordination.k8s.io/v1"),
    moved(22, "extensions/v1beta1", &["Ingress"], "networking.k8s.io/v1"),
    moved(22, "networking.k8s.io/v1beta1", &["Ingress", "IngressClass"], "networking.k8s.io/v1"),
    moved(22, "rbac.authorization.k8s.io/v1beta1", RBAC, "rbac.authorization.k8s.io/v1"),
    moved(22, "scheduling.k8s.io/v1beta1", &["PriorityClass"], "scheduling.k8s.io/v1"),
    moved(22, "storage.k8s.io/v1beta1", STORAGE, "storage.k8s.io/v1"),
    moved(23, "rbac.authorization.k8s.io/v1alpha1", RBAC, "rbac.authorization.k8s.io/v1"),
    moved(23, "scheduling.k8s.io/v1alpha1", &["PriorityClass"], "scheduling.k8s.io/v1"),
    moved(24, "node.k8s.io/v1alpha1", &["RuntimeClass"], "node.k8s.io/v1"),
    moved(24, "storage.k8s.io/v1alpha1", &["CSIStorageCapacity", "VolumeAttachment"], "storage.k8s.io/v1"),
    moved(25, "autoscaling/v2beta1", &["HorizontalPodAutoscaler"], "autoscaling/v2"),
    moved(25, "batch/v1beta1", &["CronJob"], "batch/v1"),
    moved(25, "discovery.k8s.io/v1beta1", &["EndpointSlice"], "discovery.k8s.io/v1"),
    moved(25, "events.k8s.io/v1beta1", &["Event"], "events.k8s.io/v1"),
    moved(25, "node.k8s.io/v1beta1", &["RuntimeClass"], "node.k8s.io/v1"),
    moved(25, "policy/v1beta1", &["PodDisruptionBudget"], "policy/v1"),
    ended(25, "policy/v1beta1", &["PodSecurityPolicy"], "label namespaces for Pod Security Admission"),
    moved(26, "autoscaling/v2beta2", &["HorizontalPodAutoscaler"], "autoscaling/v2"),
    moved(26, "flowcontrol.apiserver.k8s.io/v1beta1", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1beta3"),
    moved(27, "resource.k8s.io/v1alpha1", DEVICES, "resource.k8s.io/v1alpha2"),
    ended(27, "resource.k8s.io/v1alpha1", &["ResourceClass"], "use a DeviceClass"),
    moved(27, "storage.k8s.io/v1beta1", &["CSIStorageCapacity"], "storage.k8s.io/v1"),
    moved(29, "flowcontrol.apiserver.k8s.io/v1alpha1", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1"),
    moved(29, "flowcontrol.apiserver.k8s.io/v1beta2", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1"),
    ended(29, "networking.k8s.io/v1alpha1", &["ClusterCIDR"], "leave address ranges to the network plugin"),
    moved(31, "resource.k8s.io/v1alpha2", DEVICES, "resource.k8s.io/v1alpha3"),
    ended(31, "resource.k8s.io/v1alpha2", &["ResourceClass"], "use a DeviceClass"),
    moved(32, "admissionregistration.k8s.io/v1alpha1", ADMISSION_POLICIES, "admissionregistration.k8s.io/v1"),
    moved(32, "authentication.k8s.io/v1alpha1", &["SelfSubjectReview"], "authentication.k8s.io/v1"),
    moved(32, "coordination.k8s.io/v1alpha1", &["LeaseCandidate"], "coordination.k8s.io/v1alpha2"),
    moved(32, "flowcontrol.apiserver.k8s.io/v1beta3", FLOW_CONTROL, "flowcontrol.apiserver.k8s.io/v1"),
    moved(33, "authentication.k8s.io/v1beta1", &["SelfSubjectReview"], "authentication.k8s.io/v1"),
    moved(34, "admissionregistration.k8s.io/v1beta1", ADMISSION_POLICIES, "admissionregistration.k8s.io/v1"),
    moved(34, "networking.k8s.io/v1alpha1", ADDRESSES, "networking.k8s.io/v1"),
    moved(34, "resource.k8s.io/v1alpha3", DEVICES, "resource.k8s.io/v1"),
    moved(35, "certificates.k8s.io/v1alpha1", &["PodCertificateRequest"], "certificates.k8s.io/v1beta1"),
    moved(35, "storage.k8s.io/v1alpha1", &["VolumeAttributesClass"], "storage.k8s.io/v1"),
    moved(35, "storagemigration.k8s.io/v1alpha1", &["StorageVersionMigration"], "storagemigration.k8s.io/v1beta1"),
    moved(36, "scheduling.k8s.io/v1alpha1", &["Workload"], "scheduling.k8s.io/v1alpha2"),
    moved(37, "certificates.k8s.io/v1alpha1", &["ClusterTrustBundle"], "certificates.k8s.io/v1"),
    moved(37, "networking.k8s.io/v1beta1", ADDRESSES, "networking.k8s.io/v1"),
    moved(37, "scheduling.k8s.io/v1alpha2", &["PodGroup", "Workload"], "scheduling.k8s.io/v1alpha3"),
    moved(37, "storage.k8s.io/v1beta1", &["VolumeAttributesClass"], "storage.k8s.io/v1"),
];
