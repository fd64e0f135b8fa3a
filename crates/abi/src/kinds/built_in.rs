//! The table of built-in kinds: those that kube-apiserver 1.34 lists in discovery, and the removed
//! PodSecurityPolicy.

/// Each with the minor release of Kubernetes that first served it.
type StableVersions = &'static [(&'static str, u32)];

pub struct BuiltInKind {
    pub name: &'static str,
    pub is_namespaced: bool,
    pub stable_versions: StableVersions,
}

const fn namespaced(name: &'static str, stable_versions: StableVersions) -> BuiltInKind {
    BuiltInKind { name, is_namespaced: true, stable_versions }
}

const fn cluster_wide(name: &'static str, stable_versions: StableVersions) -> BuiltInKind {
    BuiltInKind { name, is_namespaced: false, stable_versions }
}

/// Each API group, with its kinds.
#[rustfmt::skip]
pub const BUILT_IN: &[(&str, &[BuiltInKind])] = &[
    ("", &[
        namespaced("Binding", &[("v1", 0)]),
        cluster_wide("ComponentStatus", &[("v1", 0)]),
        namespaced("ConfigMap", &[("v1", 0)]),
        namespaced("Endpoints", &[("v1", 0)]),
        namespaced("Event", &[("v1", 0)]),
        namespaced("LimitRange", &[("v1", 0)]),
        cluster_wide("Namespace", &[("v1", 0)]),
        cluster_wide("Node", &[("v1", 0)]),
        cluster_wide("PersistentVolume", &[("v1", 0)]),
        namespaced("PersistentVolumeClaim", &[("v1", 0)]),
        namespaced("Pod", &[("v1", 0)]),
        namespaced("PodTemplate", &[("v1", 0)]),
        namespaced("ReplicationController", &[("v1", 0)]),
        namespaced("ResourceQuota", &[("v1", 0)]),
        namespaced("Secret", &[("v1", 0)]),
        namespaced("Service", &[("v1", 0)]),
        namespaced("ServiceAccount", &[("v1", 0)]),
    ]),
    ("admissionregistration.k8s.io", &[
        cluster_wide("MutatingWebhookConfiguration", &[("v1", 16)]),
        cluster_wide("ValidatingAdmissionPolicy", &[("v1", 30)]),
        cluster_wide("ValidatingAdmissionPolicyBinding", &[("v1", 30)]),
        cluster_wide("ValidatingWebhookConfiguration", &[("v1", 16)]),
    ]),
    ("apiextensions.k8s.io", &[
        cluster_wide("CustomResourceDefinition", &[("v1", 16)]),
    ]),
    ("apiregistration.k8s.io", &[
        cluster_wide("APIService", &[("v1", 10)]),
    ]),
    ("apps", &[
        namespaced("ControllerRevision", &[("v1", 9)]),
        namespaced("DaemonSet", &[("v1", 9)]),
        namespaced("Deployment", &[("v1", 9)]),
        namespaced("ReplicaSet", &[("v1", 9)]),
        namespaced("StatefulSet", &[("v1", 9)]),
    ]),
    ("authentication.k8s.io", &[
        cluster_wide("SelfSubjectReview", &[("v1", 28)]),
        cluster_wide("TokenReview", &[("v1", 6)]),
    ]),
    ("authorization.k8s.io", &[
        namespaced("LocalSubjectAccessReview", &[("v1", 6)]),
        cluster_wide("SelfSubjectAccessReview", &[("v1", 6)]),
        cluster_wide("SelfSubjectRulesReview", &[("v1", 8)]),
        cluster_wide("SubjectAccessReview", &[("v1", 6)]),
    ]),
    ("autoscaling", &[
        namespaced("HorizontalPodAutoscaler", &[("v1", 2), ("v2", 23)]),
    ]),
    ("batch", &[
        namespaced("CronJob", &[("v1", 21)]),
        namespaced("Job", &[("v1", 2)]),
    ]),
    ("certificates.k8s.io", &[
        cluster_wide("CertificateSigningRequest", &[("v1", 19)]),
    ]),
    ("coordination.k8s.io", &[
        namespaced("Lease", &[("v1", 14)]),
    ]),
    ("discovery.k8s.io", &[
        namespaced("EndpointSlice", &[("v1", 21)]),
    ]),
    ("events.k8s.io", &[
        namespaced("Event", &[("v1", 19)]),
    ]),
    ("flowcontrol.apiserver.k8s.io", &[
        cluster_wide("FlowSchema", &[("v1", 29)]),
        cluster_wide("PriorityLevelConfiguration", &[("v1", 29)]),
    ]),
    ("networking.k8s.io", &[
        cluster_wide("IPAddress", &[("v1", 33)]),
        namespaced("Ingress", &[("v1", 19)]),
        cluster_wide("IngressClass", &[("v1", 19)]),
        namespaced("NetworkPolicy", &[("v1", 7)]),
        cluster_wide("ServiceCIDR", &[("v1", 33)]),
    ]),
    ("node.k8s.io", &[
        cluster_wide("RuntimeClass", &[("v1", 20)]),
    ]),
    ("policy", &[
        namespaced("PodDisruptionBudget", &[("v1", 21)]),
        cluster_wide("PodSecurityPolicy", &[]),
    ]),
    ("rbac.authorization.k8s.io", &[
        cluster_wide("ClusterRole", &[("v1", 8)]),
        cluster_wide("ClusterRoleBinding", &[("v1", 8)]),
        namespaced("Role", &[("v1", 8)]),
        namespaced("RoleBinding", &[("v1", 8)]),
    ]),
    ("resource.k8s.io", &[
        cluster_wide("DeviceClass", &[("v1", 34)]),
        namespaced("ResourceClaim", &[("v1", 34)]),
        namespaced("ResourceClaimTemplate", &[("v1", 34)]),
        cluster_wide("ResourceSlice", &[("v1", 34)]),
    ]),
    ("scheduling.k8s.io", &[
        cluster_wide("PriorityClass", &[("v1", 14)]),
    ]),
    ("storage.k8s.io", &[
        cluster_wide("CSIDriver", &[("v1", 18)]),
        cluster_wide("CSINode", &[("v1", 17)]),
        namespaced("CSIStorageCapacity", &[("v1", 24)]),
        cluster_wide("StorageClass", &[("v1", 6)]),
        cluster_wide("VolumeAttachment", &[("v1", 13)]),
        cluster_wide("VolumeAttributesClass", &[("v1", 34)]),
    ]),
];
