use std::collections::HashMap;

use plimsoll_sdk::prelude::*;

/// Two workloads mount a claim that only one node can attach.
///
/// It works while their pods share a node. Once they do not, one waits for ever on a
/// "Multi-Attach" error.
#[rule(severity = "warning", kinds = ["Deployment", "StatefulSet", "PersistentVolumeClaim"])]
fn single_node_claim_shared(set: &Set, report: &mut Report) {
    let mut first_mounts: HashMap<Object, Node> = HashMap::new();
    for workload in set.all("*").filter_map(Object::as_workload) {
        for volume in workload.pod_spec().get("volumes").items() {
            let field = volume.at("/persistentVolumeClaim/claimName");
            let find = |name| set.get("PersistentVolumeClaim", workload.namespace(), name);
            let Some(claim) = field.text().and_then(find) else { continue };
            let modes = claim.at("/spec/accessModes");
            let first = *first_mounts.entry(claim).or_insert(field);
            if workload.can_conflict_with(first.object())
                && modes.strings().any(|mode| mode.contains("Once"))
                && !modes.strings().any(|mode| mode.ends_with("Many"))
            {
                report
                    .at(field, format!("{workload} shares {claim} with {}", first.object()))
                    .related(first, "also mounted here")
                    .related(modes, "only one node can attach it")
                    .help("give each workload a claim of its own, or use `ReadWriteMany`");
            }
        }
    }
}

policy!(single_node_claim_shared);
