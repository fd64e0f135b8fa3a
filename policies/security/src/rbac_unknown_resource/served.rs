//! The resources of the built-in API groups, as kube-apiserver lists them in discovery, with those
//! that are still behind feature gates and those that only authorization asks about.

pub const VERBS: [&str; 21] = [
    "*",
    "approve",
    "attest",
    "bind",
    "connect",
    "create",
    "delete",
    "deletecollection",
    "escalate",
    "get",
    "impersonate",
    "list",
    "patch",
    "post",
    "proxy",
    "put",
    "request-serviceaccounts-token-audience",
    "sign",
    "update",
    "use",
    "watch",
];

/// A group, what a Role can grant in it, and what only a ClusterRole can. A Role can grant its own
/// Namespace, and the right to bind a ClusterRole.
const GROUPS: &[(&str, &[&str], &[&str])] = &[
    (
        "",
        &[
            "bindings",
            "configmaps",
            "endpoints",
            "events",
            "limitranges",
            "namespaces",
            "persistentvolumeclaims",
            "pods",
            "podtemplates",
            "replicationcontrollers",
            "resourcequotas",
            "secrets",
            "serviceaccounts",
            "services",
        ],
        &["componentstatuses", "nodes", "persistentvolumes"],
    ),
    (
        "admissionregistration.k8s.io",
        &[],
        &[
            "mutatingadmissionpolicies",
            "mutatingadmissionpolicybindings",
            "mutatingwebhookconfigurations",
            "validatingadmissionpolicies",
            "validatingadmissionpolicybindings",
            "validatingwebhookconfigurations",
        ],
    ),
    ("apiextensions.k8s.io", &[], &["customresourcedefinitions"]),
    ("apiregistration.k8s.io", &[], &["apiservices"]),
    (
        "apps",
        &["controllerrevisions", "daemonsets", "deployments", "replicasets", "statefulsets"],
        &[],
    ),
    ("authentication.k8s.io", &["uids", "userextras"], &["selfsubjectreviews", "tokenreviews"]),
    (
        "authorization.k8s.io",
        &["localsubjectaccessreviews"],
        &["selfsubjectaccessreviews", "selfsubjectrulesreviews", "subjectaccessreviews"],
    ),
    ("autoscaling", &["horizontalpodautoscalers"], &[]),
    ("batch", &["cronjobs", "jobs"], &[]),
    (
        "certificates.k8s.io",
        &["podcertificaterequests", "signers"],
        &["certificatesigningrequests", "clustertrustbundles"],
    ),
    ("coordination.k8s.io", &["leasecandidates", "leases"], &[]),
    ("discovery.k8s.io", &["endpointslices"], &[]),
    ("events.k8s.io", &["events"], &[]),
    ("extensions", &[], &[]),
    ("flowcontrol.apiserver.k8s.io", &[], &["flowschemas", "prioritylevelconfigurations"]),
    (
        "networking.k8s.io",
        &["ingresses", "networkpolicies"],
        &["ingressclasses", "ipaddresses", "servicecidrs"],
    ),
    ("node.k8s.io", &[], &["runtimeclasses"]),
    ("policy", &["poddisruptionbudgets"], &[]),
    (
        "rbac.authorization.k8s.io",
        &["clusterroles", "rolebindings", "roles"],
        &["clusterrolebindings"],
    ),
    ("scheduling.k8s.io", &["podgroups", "workloads"], &["priorityclasses"]),
    (
        "storage.k8s.io",
        &["csistoragecapacities"],
        &[
            "csidrivers",
            "csinodes",
            "storageclasses",
            "volumeattachments",
            "volumeattributesclasses",
        ],
    ),
];

/// The subresources of pods. Those of other resources are open: nodes and OpenShift have virtual ones.
const OF_PODS: [&str; 11] = [
    "attach",
    "binding",
    "ephemeralcontainers",
    "eviction",
    "exec",
    "finalizers",
    "log",
    "portforward",
    "proxy",
    "resize",
    "status",
];

/// What is impersonated, what Kubernetes has dropped with no successor, and what OpenShift once served
/// in the core group.
const HARMLESS: [&str; 20] = [
    "buildconfigs",
    "buildlogs",
    "builds",
    "clustercidrs",
    "deploymentconfigs",
    "groups",
    "imagestreamimages",
    "imagestreammappings",
    "imagestreams",
    "imagestreamtags",
    "initializerconfigurations",
    "podpresets",
    "podsecuritypolicies",
    "processedtemplates",
    "projects",
    "routes",
    "securitycontextconstraints",
    "templates",
    "thirdpartyresources",
    "users",
];

pub fn is_built_in(group: &str) -> bool {
    GROUPS.iter().any(|known| known.0 == group)
}

pub fn serves(group: &str, resource: &str) -> bool {
    let (name, part) = resource.split_once('/').unwrap_or((resource, "status"));
    GROUPS.iter().any(|it| it.0 == group && (it.1.contains(&name) || it.2.contains(&name)))
        && (name != "pods" || OF_PODS.contains(&part))
}

pub fn group_of(resource: &str) -> Option<&'static str> {
    GROUPS.iter().map(|known| known.0).find(|group| serves(group, resource))
}

pub fn is_cluster_wide(resource: &str) -> bool {
    GROUPS.iter().any(|known| known.2.contains(&name_of(resource)))
}

pub fn is_harmless(resource: &str) -> bool {
    HARMLESS.contains(&name_of(resource))
}

fn name_of(resource: &str) -> &str {
    resource.split('/').next().unwrap_or(resource)
}
