use plimsoll_sdk::prelude::*;

use crate::lookups::selections::{distinct, uncovered};

/// No NetworkPolicy selects a workload's pods.
///
/// Every pod in the cluster can then reach them, and they can reach everything.
///
/// A policy with an empty selector covers its whole namespace. Start with one that lets nothing in,
/// and add what each workload needs:
///
/// ```yaml
/// kind: NetworkPolicy
/// spec:
///   podSelector: {}
///   policyTypes: [Ingress]
/// ```
///
/// It reports only where the input is complete for NetworkPolicies: with `--complete`, with a
/// cluster, or where the manifests hold the Namespace and a policy in it.
///
/// It leaves alone pods on the host's network, to which policies do not apply, and workloads with
/// `ownerReferences`.
#[rule(severity = "note", opt_in, kinds = ["workloads", "NetworkPolicy"])]
fn no_network_policy(set: &Set, report: &mut Report) {
    let mut policies =
        set.nearby("NetworkPolicy").map(|it| (it, Selector::new(it.at("/spec/podSelector"))));
    for workload in uncovered(set, "NetworkPolicy", &distinct(&mut policies)) {
        if !workload.pod_spec().get("hostNetwork").is_true() {
            report
                .at(workload, format!("no NetworkPolicy selects the pods of {workload}"))
                .help("add one in its namespace that allows only the traffic that it needs");
        }
    }
}
