use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::fields::unfinished::{holds_placeholder, is_patch};

/// A workload has several replicas, and nothing keeps them on different nodes.
///
/// The scheduler only prefers to spread them. If they share a node, its failure takes them all.
///
/// ```yaml
/// topologySpreadConstraints:      # add this to the pod's spec
///   - maxSkew: 1
///     topologyKey: kubernetes.io/hostname
///     whenUnsatisfiable: ScheduleAnyway
///     labelSelector: {matchLabels: {app: till}}
/// ```
///
/// An autoscaler's `minReplicas` counts as replicas. Any spread constraint or pod anti-affinity will
/// do, required or preferred, unless it selects only other pods. It leaves alone pods with a host
/// port, which cannot share a node, and pods pinned with `nodeName`.
#[rule(severity = "note", opt_in, kinds = ["workloads", "HorizontalPodAutoscaler"])]
fn replicas_share_node(set: &Set, report: &mut Report) {
    let floors = autoscaler_floors(set);
    // A Rollout with a `workloadRef` has no template of its own.
    for workload in set.checked_workloads().filter(|it| it.pod_spec().exists()) {
        let floor = floors.get(&workload).copied();
        let replicas = floor.unwrap_or_else(|| workload.at("/spec/replicas"));
        if replicas.as_i64() < Some(2) || is_kept_apart(workload) || is_patch(workload) {
            continue;
        }
        let message = format!("the {replicas} replicas of {workload} may all run on one node");
        let finding = report.at(workload.get("spec"), message).field("/replicas");
        finding.help("add a `topologySpreadConstraints` entry on `kubernetes.io/hostname`");
        if let Some(floor) = floor {
            finding.related(floor, "its autoscaler keeps this many");
        }
    }
}

/// The `minReplicas` field for each workload that is kept at two or more.
fn autoscaler_floors(set: &Set) -> FxHashMap<Object, Node> {
    let floor_of = |autoscaler: Object| {
        let (floor, target) =
            (autoscaler.at("/spec/minReplicas"), autoscaler.at("/spec/scaleTargetRef"));
        let name = target.get("name").text().filter(|_| floor.as_i64() > Some(1))?;
        let mut named = set.get_all("workloads", autoscaler.namespace(), name);
        Some((named.find(|workload| target.get("kind") == workload.kind())?, floor))
    };
    set.nearby("HorizontalPodAutoscaler").filter_map(floor_of).collect()
}

fn is_kept_apart(workload: Workload) -> bool {
    let pod = workload.pod_spec();
    let anti_affinity = pod.at("/affinity/podAntiAffinity");
    let preferred = anti_affinity.get("preferredDuringSchedulingIgnoredDuringExecution").items();
    let mut terms = (pod.get("topologySpreadConstraints").items())
        .chain(anti_affinity.get("requiredDuringSchedulingIgnoredDuringExecution").items())
        .chain(preferred.map(|weighted| weighted.get("podAffinityTerm")));
    let has_placeholder = workload.pod_labels().entries().any(|(_, it)| holds_placeholder(it));
    let may_select_own_pods = |term: Node| {
        let selector = Selector::new(term.get("labelSelector"));
        has_placeholder || selector.has_placeholder() || selector.selects_pods_of(workload)
    };
    let is_on_host =
        |port: Node| pod.get("hostNetwork").is_true() || port.get("hostPort").as_i64() > Some(0);
    terms.any(may_select_own_pods)
        || pod.get("nodeName").text().is_some()
        || workload.containers().any(|container| container.get("ports").items().any(is_on_host))
}
