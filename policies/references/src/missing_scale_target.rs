use plimsoll_sdk::prelude::*;

use crate::lookups::autoscalers::{horizontal, vertical};
use crate::lookups::wording::report_missing;

/// An autoscaler names a workload that does not exist.
///
/// It is accepted and does nothing, so the workload that was meant never grows under load. This
/// covers HorizontalPodAutoscalers, VerticalPodAutoscalers and KEDA's ScaledObjects.
///
/// ```yaml
/// scaleTargetRef:
///   apiVersion: apps/v1
///   kind: Deployment          # `ledger` is a StatefulSet
///   name: ledger
/// ```
///
/// Give the workload's own kind and name, in the autoscaler's namespace:
///
/// ```yaml
///   kind: StatefulSet
///   name: ledger
/// ```
///
/// A workload is missing only where the input is complete for its kind, or where one without an
/// autoscaler has nearly its name. That is a warning, and so is a finding in a namespace where an
/// operator may add workloads.
///
/// It leaves alone names that an operator may create, and targets of a custom kind that is not a
/// known workload.
#[rule(
    severity = "error",
    kinds = [
        "workloads",
        "HorizontalPodAutoscaler",
        "VerticalPodAutoscaler.autoscaling.k8s.io",
        "ScaledObject.keda.sh",
    ]
)]
fn missing_scale_target(set: &Set, report: &mut Report) {
    let mut by_kind: Vec<(String, Vec<Reference>)> = Vec::new();
    for autoscaler in horizontal(set).chain(vertical(set)) {
        match by_kind.iter_mut().find(|(kind, _)| *kind == autoscaler.kind) {
            Some((_, targets)) => targets.push(autoscaler.target),
            None => by_kind.push((autoscaler.kind, vec![autoscaler.target])),
        }
    }
    for (kind, targets) in by_kind {
        for found in set.missing(&kind, targets) {
            let Reference { field, namespace, name, .. } = found.0;
            let finding =
                report_missing(report, &format!("{} scales", field.object()), &kind, &found);
            if let Some(namesake) = set.get("workloads", namespace, name) {
                finding.related(namesake, format!("{namesake} has that name, but another kind"));
            }
            if !set.is_complete("workloads", namespace)
                && !field.object().is_release_name(name)
                && set.removed(&kind, namespace, name).is_none()
            {
                finding.at_most(Severity::Warning);
            }
        }
    }
}
