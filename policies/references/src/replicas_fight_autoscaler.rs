use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use crate::lookups::autoscalers::horizontal;

/// The manifest of an autoscaled workload sets `replicas`.
///
/// Each apply puts the count back to that number, however busy the workload is, until the
/// autoscaler raises it again. A GitOps controller does so for ever.
///
/// ```yaml
/// kind: Deployment
/// spec:
///   replicas: 2               # a HorizontalPodAutoscaler also scales it
/// ```
///
/// Leave the field out, and give the floor to the autoscaler:
///
/// ```yaml
/// kind: HorizontalPodAutoscaler
/// spec:
///   minReplicas: 2
/// ```
///
/// KEDA's ScaledObjects count too. It leaves alone objects that come from a cluster, where the field
/// is always set, and workloads that have only a VerticalPodAutoscaler.
#[rule(severity = "warning", kinds = ["workloads", "HorizontalPodAutoscaler", "ScaledObject.keda.sh"])]
fn replicas_fight_autoscaler(set: &Set, report: &mut Report) {
    let mut reported = FxHashSet::default();
    for autoscaler in horizontal(set) {
        let (field, scaler) = (autoscaler.target.field, autoscaler.target.field.object());
        let mut copies = set.resolve(&autoscaler.kind, autoscaler.target);
        copies.retain(|copy| copy.is_applied_with(scaler));
        // A copy without the field may be the one that goes with the autoscaler.
        if !copies.iter().all(|copy| copy.at("/spec/replicas").as_i64().is_some()) {
            continue;
        }
        for workload in copies.into_iter().filter(|it| is_written(*it) && reported.insert(*it)) {
            let replicas = workload.at("/spec/replicas");
            report
                .at(replicas, format!("{workload} sets `replicas`, which {scaler} also controls"))
                .help("remove `replicas`, and let the autoscaler's minimum be the floor")
                .related(field, format!("{scaler} scales it"));
        }
    }
}

/// A file that was exported from a cluster has a UID.
fn is_written(workload: Object) -> bool {
    workload.is_checked()
        && workload.origin() == Origin::Manifest
        && !workload.at("/metadata/uid").exists()
}
