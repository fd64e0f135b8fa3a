//! Whether a document goes to an API server, and whether it goes there as it is.

use plimsoll_sdk::prelude::*;

/// Groups, with their subgroups, whose documents look like objects but are never stored as such:
/// requests, and the configuration of components and tools.
const NEVER_STORED: &[&str] = &[
    "admission.k8s.io",
    "audit.k8s.io",
    "authentication.k8s.io",
    "backstage.io",
    "chainsaw.kyverno.io",
    "cli.kyverno.io",
    "config.k8s.io",
    "eksctl.io",
    "k3d.io",
    "kind.x-k8s.io",
    "kops.k8s.io",
    "kpt.dev",
    "kubeadm.k8s.io",
    "kuttl.dev",
    "metrics.k8s.io",
    "tanka.dev",
    "viaduct.ai",
];

/// The core kinds that can be created. A kubeconfig, among others, also says `apiVersion: v1`.
const CORE_KINDS: &[&str] = &[
    "ConfigMap",
    "Endpoints",
    "Event",
    "LimitRange",
    "Namespace",
    "Node",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Pod",
    "PodTemplate",
    "ReplicationController",
    "ResourceQuota",
    "Secret",
    "Service",
    "ServiceAccount",
];

pub fn is_for_a_server(object: Object) -> bool {
    let is_stored = match object.group() {
        "" => CORE_KINDS.contains(&object.kind()),
        "apps" | "autoscaling" | "batch" | "policy" => true,
        "authorization.k8s.io" => false,
        // The group of a CRD must have a dot.
        group => group.contains('.') && !NEVER_STORED.iter().any(|it| is_within(group, it)),
    };
    is_stored
        && object.annotation("config.kubernetes.io/local-config").is_none_or(|it| it == "false")
}

fn is_within(group: &str, parent: &str) -> bool {
    group.strip_suffix(parent).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// A placeholder, or a value that SOPS encrypted.
pub fn is_filled_in_later(text: &str) -> bool {
    is_placeholder(text) || text.starts_with("ENC[")
}
