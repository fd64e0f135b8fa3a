//! How kinds are named, which are built in, and which hold a pod template.
//!
//! A kind is named `Kind.group`, or `Kind` alone. Alone, the name of a built-in kind means only
//! that kind, so `Service` is never a Knative Service; any other name means that kind in any group.

mod built_in;

use built_in::{BUILT_IN, BuiltInKind};

/// Selects every kind.
pub const ALL: &str = "*";

/// Selects every kind that holds a pod template, those named in the configuration too.
pub const WORKLOADS: &str = "workloads";

/// In a rule's `context`: the CustomResourceDefinitions of the judged objects' API groups.
pub const DEFINITIONS: &str = "definitions";

/// In a rule's `needs`: a CustomResourceDefinition that has CEL rules, and defines a checked object.
pub const CEL_DEFINITIONS: &str = "cel-definitions";

/// Whether `name`, of the form `Kind[.group]`, means this kind.
pub fn is_named(name: &str, group: &str, kind: &str) -> bool {
    let Some(rest) = name.strip_prefix(kind) else { return false };
    match rest.strip_prefix('.') {
        Some(named_group) => named_group == group,
        None => rest.is_empty() && (is_built_in_group(group) || !is_built_in_name(kind)),
    }
}

/// Whether one entry of a rule's `kinds` selects this kind: a name, `*.group`, [`ALL`] or
/// [`WORKLOADS`].
pub fn selects(selector: &str, group: &str, kind: &str, is_workload: bool) -> bool {
    match selector {
        ALL => true,
        WORKLOADS => is_workload,
        _ => selector.strip_prefix("*.") == Some(group) || is_named(selector, group, kind),
    }
}

/// Whether a group belongs to someone other than Kubernetes and its sub-projects.
pub fn is_custom_group(group: &str) -> bool {
    group.contains('.') && !group.ends_with(".k8s.io")
}

/// Whether kube-apiserver itself serves this group, or once did.
pub fn is_built_in_group(group: &str) -> bool {
    group == "extensions" || BUILT_IN.iter().any(|(known, _)| *known == group)
}

/// Whether a built-in kind is namespaced. `None` for any other kind.
pub fn built_in_is_namespaced(group: &str, kind: &str) -> Option<bool> {
    // `extensions` served kinds that have since moved to groups of their own.
    let mut groups = BUILT_IN.iter().filter(|(known, _)| *known == group || group == "extensions");
    groups.find_map(|(_, kinds)| find(kinds, kind)).map(|known| known.is_namespaced)
}

/// The group of the built-in kind with this name. Empty for any other name, as for the core group.
pub fn built_in_group(kind: &str) -> &'static str {
    BUILT_IN.iter().find(|(_, kinds)| find(kinds, kind).is_some()).map_or("", |(group, _)| group)
}

/// The API version and name of each kind that every cluster of Kubernetes 1.`minor` serves.
pub fn stable_kinds(minor: u32) -> impl Iterator<Item = (String, &'static str)> {
    BUILT_IN.iter().flat_map(move |(group, kinds)| {
        let separator = if group.is_empty() { "" } else { "/" };
        kinds.iter().flat_map(move |kind| {
            let served = kind.stable_versions.iter().filter(move |(_, since)| *since <= minor);
            served.map(move |(version, _)| (format!("{group}{separator}{version}"), kind.name))
        })
    })
}

/// Whether `name`, of the form `Kind[.group]`, is a built-in kind without a namespace.
pub fn is_built_in_cluster_wide(name: &str) -> bool {
    let (kind, group) = name.split_once('.').unwrap_or((name, built_in_group(name)));
    built_in_is_namespaced(group, kind) == Some(false)
}

/// The group that holds this kind today. The server stored an `extensions` Ingress and a
/// `networking.k8s.io` Ingress of one name as one object.
pub fn current_group<'a>(group: &'a str, kind: &str) -> &'a str {
    match (group, kind) {
        ("extensions", "Deployment" | "DaemonSet" | "ReplicaSet") => "apps",
        ("extensions", "Ingress" | "NetworkPolicy") => "networking.k8s.io",
        ("extensions", "PodSecurityPolicy") => "policy",
        _ => group,
    }
}

/// Group, kind, and the JSON pointer of the pod template: what has the pod's `metadata` and `spec`.
pub const POD_TEMPLATES: &[(&str, &str, &str)] = &[
    ("", "Pod", ""),
    ("", "ReplicationController", "/spec/template"),
    ("apps", "DaemonSet", "/spec/template"),
    ("apps", "Deployment", "/spec/template"),
    ("apps", "ReplicaSet", "/spec/template"),
    ("apps", "StatefulSet", "/spec/template"),
    ("apps.kruise.io", "CloneSet", "/spec/template"),
    ("apps.openshift.io", "DeploymentConfig", "/spec/template"),
    ("argoproj.io", "Rollout", "/spec/template"),
    ("batch", "CronJob", "/spec/jobTemplate/spec/template"),
    ("batch", "Job", "/spec/template"),
    ("serving.knative.dev", "Service", "/spec/template"),
];

fn is_built_in_name(kind: &str) -> bool {
    BUILT_IN.iter().any(|(_, kinds)| find(kinds, kind).is_some())
}

fn find(kinds: &'static [BuiltInKind], name: &str) -> Option<&'static BuiltInKind> {
    kinds.iter().find(|kind| kind.name == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_name_never_means_a_custom_kind() {
        assert!(is_named("Service", "", "Service"));
        assert!(is_named("Ingress", "extensions", "Ingress"));
        assert!(!is_named("Service", "serving.knative.dev", "Service"));
        assert!(!is_named("ServiceAccount", "", "Service"));
        assert!(is_named("Service.serving.knative.dev", "serving.knative.dev", "Service"));
        assert!(is_named("Certificate", "cert-manager.io", "Certificate"));
        assert!(!is_named("Certificate.cert-manager.io", "example.com", "Certificate"));
    }

    #[test]
    fn scopes_are_known_for_built_in_kinds_only() {
        assert_eq!(built_in_is_namespaced("", "Namespace"), Some(false));
        assert_eq!(built_in_is_namespaced("extensions", "Ingress"), Some(true));
        assert_eq!(built_in_is_namespaced("example.com", "Node"), None);
    }
}
