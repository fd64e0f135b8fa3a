use plimsoll_sdk::prelude::*;
use relations::nearest::Nearest;
use relations::pod_needs::CLAIM;
use rustc_hash::FxHashMap;

use crate::fields::claims::{SingleNodeClaim, single_node_claims};
use crate::fields::placement::{is_held_to_a_node, replicas};

/// Pods that may run on different nodes share a disk that only one node can attach.
///
/// It works on a cluster of one node. Elsewhere each pod on another node than the first stays in
/// `ContainerCreating`, with "Multi-Attach error".
///
/// ```yaml
/// kind: Deployment
/// spec:
///   replicas: 3
///   template:
///     spec:
///       volumes:
///         - {name: data, persistentVolumeClaim: {claimName: till}}    # ReadWriteOnce
/// ```
///
/// It counts replicas, DaemonSets, and two workloads of one chart, Kustomization or file. It leaves alone
/// Jobs and bare Pods, which may run in turn, pods that are held to one node, and claims of a local, shared
/// or hand-made volume.
#[rule(severity = "warning", kinds = ["workloads", "PersistentVolumeClaim"])]
fn claim_shared_across_nodes(set: &Set, report: &mut Report) {
    if !set.has(CLAIM) {
        return;
    }
    let claims = Nearest::new(set, &[CLAIM]);
    let mut first_users = FxHashMap::default();
    for workload in set.checked_workloads().filter(|it| !it.is_owned()) {
        let mut used = single_node_claims(&claims, workload).peekable();
        if used.peek().is_none() || workload.is("Job") || workload.is("Pod") {
            continue;
        }
        let count = replicas(workload).unwrap_or(1);
        let is_held = is_held_to_a_node(workload);
        for used in used.filter(|it| count > 0 && (it.is_for_one_pod || !is_held)) {
            let source = workload.rendered_from().or(workload.file());
            let first: Workload = *first_users.entry((used.claim, source)).or_insert(workload);
            if count > 1 || workload.is("DaemonSet") {
                add(report, used, format!("the pods of {workload}"));
            } else if first.can_conflict_with(*workload)
                && !(first.is("CronJob") && workload.is("CronJob"))
            {
                add(report, used, format!("{first} and {workload}"));
            }
        }
    }
}

fn add(report: &mut Report, used: SingleNodeClaim, users: String) {
    report
        .at(used.field, format!("{users} share {}, which only one node can attach", used.claim))
        .related(used.modes(), "its access mode")
        .help("give each pod a claim of its own, use `ReadWriteMany`, or keep the pods together with a pod affinity");
}
