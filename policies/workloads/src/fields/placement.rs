//! Where a workload's pods may run, and how a Deployment replaces them.

use plimsoll_sdk::prelude::*;

pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";

/// How many pods it wants. `None` for a placeholder.
pub fn replicas(workload: Workload) -> Option<i64> {
    let field = workload.get("spec").get("replicas");
    if field.exists() { field.as_i64() } else { Some(1) }
}

/// Whether it is a Deployment that stops no old pod before a new one is ready.
pub fn waits_for_new_pod(workload: Workload) -> bool {
    let strategy = workload.get("spec").get("strategy");
    let Some(replicas) = replicas(workload).filter(|count| *count > 0) else { return false };
    // In hundredths of a pod. The controller rounds the surge up, and the other down.
    let amount = |key: &str| match strategy.get("rollingUpdate").get(key).value() {
        Value::Absent => Some(replicas.saturating_mul(25)),
        Value::Int(pods) => Some(pods.saturating_mul(100)),
        Value::Str(text) => Some(replicas.saturating_mul(text.strip_suffix('%')?.parse().ok()?)),
        _ => None,
    };
    workload.is("Deployment")
        && strategy.get("type").text().is_none_or(|kind| kind == "RollingUpdate")
        && amount("maxSurge").is_some_and(|surge| surge > 0)
        && amount("maxUnavailable").is_some_and(|unavailable| unavailable < 100)
}

/// The terms of its required node affinity. A node must meet one.
pub fn node_terms(workload: Workload) -> impl Iterator<Item = Node> + Clone {
    let affinity = workload.pod_spec().get("affinity").get("nodeAffinity");
    affinity.get(REQUIRED).get("nodeSelectorTerms").items()
}

/// Whether its pods name their node, or must run beside other pods.
pub fn is_held_to_a_node(workload: Workload) -> bool {
    let pod = workload.pod_spec();
    let names_node = |term: Node| {
        let mut expressions = term.get("matchExpressions").items();
        term.get("matchFields").exists()
            || expressions.any(|it| it.get("key") == HOSTNAME && it.get("operator") == "In")
    };
    pod.get("nodeName").text().is_some()
        || pod.get("nodeSelector").has_key(HOSTNAME)
        || !pod.get("affinity").get("podAffinity").is_empty()
        || node_terms(workload).any(names_node)
}

/// The chart or Kustomization that gave an object, or else its folder.
pub fn home(object: Object) -> Option<&'static str> {
    object.rendered_from().or(object.folder())
}
