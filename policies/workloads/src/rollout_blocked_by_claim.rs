use plimsoll_sdk::prelude::*;
use relations::nearest::Nearest;
use relations::pod_needs::CLAIM;

use crate::fields::claims::single_node_claims;
use crate::fields::placement::{is_held_to_a_node, replicas, waits_for_new_pod};

/// A Deployment starts its new pod before it stops the old one, and both need a disk that only one
/// node can attach.
///
/// The first install works. On an update the new pod lands on another node and waits for the disk,
/// with "Multi-Attach error", while the old pod waits for the new one.
///
/// ```yaml
/// kind: Deployment
/// spec:
///   replicas: 1    # the fix: add `strategy: {type: Recreate}`
///   template:
///     spec:
///       volumes:
///         - {name: data, persistentVolumeClaim: {claimName: till}}    # ReadWriteOnce
/// ```
///
/// It leaves alone a strategy that stops the old pod first, claims that the input lacks, and, unless the
/// mode is `ReadWriteOncePod`, pods that are held to one node and claims of a local, shared or hand-made
/// volume. `claim-shared-across-nodes` reports several replicas.
#[rule(severity = "warning", kinds = ["Deployment", "PersistentVolumeClaim"])]
fn rollout_blocked_by_claim(set: &Set, report: &mut Report) {
    if !set.has(CLAIM) {
        return;
    }
    let claims = Nearest::new(set, &[CLAIM]);
    for workload in set.checked("Deployment").filter_map(Object::as_workload) {
        let mut used = single_node_claims(&claims, workload);
        if let Some(used) = used.find(|it| it.is_for_one_pod || !is_held_to_a_node(workload))
            && replicas(workload) == Some(1)
            && waits_for_new_pod(workload)
        {
            let spec = workload.get("spec");
            let claim = used.claim;
            report
                .at(
                    spec.get("strategy").or(spec.get("replicas")).or(used.field),
                    format!("an update of {workload} can hang: its old pod holds {claim} until the new one is ready"),
                )
                .related(used.modes(), "only one node can attach it")
                .help("set `strategy: {type: Recreate}`, or use a StatefulSet");
        }
    }
}
