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
    "install.istio.io",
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

/// If the server takes an invalid value here and only refuses what is made from it, the words to
/// end a message with. A value of the wrong type is always refused at once.
pub fn refused_later(field: Node) -> Option<String> {
    let object = field.object();
    if !object.is("StatefulSet") && !object.is("CronJob") {
        return None;
    }
    let is_before = |minor| object.run().kube_version().is_some_and(|own| own < (1, minor));
    let pointer = field.pointer();
    let made = match *pointer.split('/').skip(1).collect::<Vec<_>>() {
        ["spec", "jobTemplate", "metadata", ..] => "Jobs",
        ["spec", "volumeClaimTemplates", _, "metadata", "labels" | "annotations", ..] => "claims",
        ["spec", "volumeClaimTemplates", ..] if is_before(34) => "claims",
        ["spec", "template", "spec", "restartPolicy" | "activeDeadlineSeconds"] => return None,
        ["spec", "template", "spec", ..] if is_before(33) => "pods",
        _ => return None,
    };
    Some(format!(": the server takes the {}, and then refuses its {made}", object.kind()))
}

/// A placeholder, or a value that SOPS encrypted.
pub fn is_filled_in_later(text: &str) -> bool {
    is_placeholder(text) || text.starts_with("ENC[")
}
