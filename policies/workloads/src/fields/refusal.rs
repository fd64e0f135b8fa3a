//! Reports what an API server refuses, in documents that are meant for one.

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

/// Reports at `field`, unless no server will see its document.
pub fn refuse(report: &mut Report, field: Node, message: String, help: &str) {
    let object = field.object();
    if is_for_a_server(object) {
        let finding = report.at(field, message).help(help);
        if may_be_for_a_tool(object) {
            finding.at_most(Severity::Warning);
        }
    }
}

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

/// An unknown kind with nothing to show that it goes to a cluster.
fn may_be_for_a_tool(object: Object) -> bool {
    object.is_custom()
        && object.as_workload().is_none()
        && !object.is_cluster_scoped()
        && object.helm_release().is_none()
        && !object.at("/metadata/namespace").exists()
}

/// What a field is, if it is there and is no string.
pub fn wrong_type(field: Node) -> Option<&'static str> {
    match field.value() {
        Value::Absent | Value::Str(_) => None,
        Value::Bool(_) => Some("a boolean"),
        Value::Int(_) | Value::Float(_) => Some("a number"),
        Value::List => Some("a list"),
        Value::Map => Some("a mapping"),
    }
}
