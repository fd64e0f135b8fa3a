use plimsoll_sdk::prelude::*;

use crate::fields::placement::{
    HOSTNAME, REQUIRED, is_held_to_a_node, replicas, waits_for_new_pod,
};

/// A Deployment starts its new pod before it stops an old one, and the two cannot share a node.
///
/// Where every node that fits already has a replica, the new pod stays `Pending` and the update never
/// ends. With up to three replicas, the default strategy stops no old pod first.
///
/// ```yaml
/// replicas: 3    # the fix: add `strategy: {rollingUpdate: {maxUnavailable: 1}}`
/// template:
///   spec:
///     affinity:
///       podAntiAffinity:
///         requiredDuringSchedulingIgnoredDuringExecution:
///           - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: till}}}
/// ```
///
/// A host port keeps pods apart too. Anti-affinity with a single replica that is free to move gets a
/// note, since it hangs only on a cluster of one node. It leaves alone a term with `matchLabelKeys`.
#[rule(severity = "warning", kinds = ["Deployment"])]
fn rollout_needs_spare_node(workload: Workload, report: &mut Report) {
    let pod = workload.pod_spec();
    let mut terms = pod.get("affinity").get("podAntiAffinity").get(REQUIRED).items();
    let term = terms.find(|term| repels_own_pods(workload, *term));
    let is_on_node = pod.get("hostNetwork").is_true();
    let mut ports = workload.containers().flat_map(|it| it.get("ports").items());
    let port = ports.find(|it| is_on_node || it.get("hostPort").as_i64().is_some_and(|it| it > 0));
    let Some(field) = port.or(term).filter(|_| waits_for_new_pod(workload)) else { return };
    let cause = if port.is_some() { "host port" } else { "anti-affinity" };
    let finding = report.at(
        field,
        format!("an update of {workload} hangs without a spare node: its {cause} keeps the new pod from the old ones"),
    );
    finding.help("set `strategy.rollingUpdate.maxUnavailable: 1`, so that an old pod makes room");
    if port.is_none() && replicas(workload) == Some(1) && !is_held_to_a_node(workload) {
        finding.at_most(Severity::Note);
    }
}

fn repels_own_pods(workload: Workload, term: Node) -> bool {
    term.get("topologyKey") == HOSTNAME
        && term.get("matchLabelKeys").is_empty()
        && term.get("labelSelector").exists()
        && Selector::new(term.get("labelSelector")).matches(workload.pod_labels())
}
