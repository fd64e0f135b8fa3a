use plimsoll_sdk::prelude::*;
use relations::wording::report_missing;

use crate::lookups::autoscalers::{horizontal, vertical};

const SCALABLE: [(&str, &str); 4] = [
    ("Deployment", "apps/v1"),
    ("ReplicaSet", "apps/v1"),
    ("Rollout", "argoproj.io/v1alpha1"),
    ("StatefulSet", "apps/v1"),
];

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
/// A workload is missing only where the input is complete for its kind, where the release evidently
/// makes that name itself, or where one without an autoscaler has nearly its name. The last is a
/// warning, and so is a finding in a namespace where an operator may add workloads.
///
/// A HorizontalPodAutoscaler also finds nothing if its target's kind is miscapitalised or is a
/// DaemonSet, or if its `apiVersion` is absent or of another group, such as `extensions`.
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
    set.checked("HorizontalPodAutoscaler").for_each(|it| check_kind(it, report));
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

fn check_kind(autoscaler: Object, report: &mut Report) {
    let target = autoscaler.at("/spec/scaleTargetRef");
    let (kind, version) = (target.get("kind"), target.get("apiVersion"));
    let is_meant =
        |known: &&(&str, &str)| kind.text().is_some_and(|it| it.eq_ignore_ascii_case(known.0));
    let group = version.text().and_then(|it| it.split_once('/')).map_or("", |(group, _)| group);
    // Another project's kind may have the same name.
    if group.contains('.') || version.is_placeholder() {
        return;
    }
    if kind == "DaemonSet" {
        report
            .at(kind, format!("{autoscaler} scales a DaemonSet, which has no replica count"))
            .help("remove the autoscaler, or run the pods as a Deployment");
    } else if let Some((known, api)) = SCALABLE.iter().find(is_meant)
        && (kind != *known || api.split('/').next() != Some(group))
    {
        let field = if kind == *known { version.or(kind) } else { kind };
        let place =
            if group.is_empty() { "the core group".into() } else { format!("the group `{group}`") };
        report
            .at(
                field,
                format!("{autoscaler} scales a `{kind}` of {place}, and there is no such kind"),
            )
            .help(format!("write `apiVersion: {api}` and `kind: {known}` in `scaleTargetRef`"));
    }
}
