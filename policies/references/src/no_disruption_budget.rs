use plimsoll_sdk::prelude::*;

use crate::lookups::selections::{BUDGET, budgets, uncovered};

/// No disruption budget covers a workload's pods.
///
/// A drain, or several at once, may then evict all of its replicas together.
///
/// Add a budget with the workload's own selector:
///
/// ```yaml
/// kind: PodDisruptionBudget
/// spec:
///   maxUnavailable: 1
///   selector:
///     matchLabels: {app: till}
/// ```
///
/// It reports only where the input is complete for budgets: with `--complete`, with a cluster, or
/// where the manifests hold the Namespace and a budget in it.
///
/// It leaves alone bare Pods, Jobs, CronJobs, DaemonSets, Knative Services, workloads that are
/// scaled to zero, and those with `ownerReferences`.
#[rule(severity = "note", opt_in, kinds = ["workloads", "PodDisruptionBudget"])]
fn no_disruption_budget(set: &Set, report: &mut Report) {
    for workload in uncovered(set, BUDGET, &budgets(set)) {
        let has_replicas =
            !matches!(workload.kind(), "Pod" | "Job" | "CronJob" | "DaemonSet" | "Service");
        if has_replicas && workload.at("/spec/replicas").as_i64() != Some(0) {
            report
                .at(workload, format!("no PodDisruptionBudget covers the pods of {workload}"))
                .help("run at least two replicas, and add a budget with `maxUnavailable: 1`");
        }
    }
}
