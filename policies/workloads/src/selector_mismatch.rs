use plimsoll_sdk::Requirement;
use plimsoll_sdk::prelude::*;

use crate::fields::astray::{is_astray, is_astray_in_template};
use crate::fields::label_maps::has_plain_selector;
use crate::fields::refusal::wrong_type;
use crate::fields::unfinished::{holds_placeholder, is_filled_in_later, is_patch};

/// A workload's selector does not match its own pod template.
///
/// The server refuses it, since the controller would never find the pods that it makes. It also
/// refuses an `apps/v1` workload whose selector is missing or empty.
///
/// ```yaml
/// selector:
///   matchLabels: {app: till}
/// template:
///   metadata:
///     labels: {app: checkout}   # should be `till`
/// ```
///
/// The template may have more labels than the selector asks for. It leaves alone kinds that default
/// an absent selector, a Rollout that borrows its template, and kinds from `[[workload]]`, whose
/// `selector` may mean something else.
#[rule(
    severity = "error",
    kinds = [
        "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job",
        "CronJob", "DeploymentConfig.apps.openshift.io", "Rollout.argoproj.io",
        "CloneSet.apps.kruise.io",
    ]
)]
fn selector_mismatch(workload: Object, report: &mut Report) {
    let Some(workload) = workload.as_workload().filter(|it| it.pod_template().exists()) else {
        return;
    };
    let spec = workload.get("spec");
    let spec = if workload.kind() == "CronJob" { spec.at("/jobTemplate/spec") } else { spec };
    let (field, labels) = (spec.get("selector"), workload.pod_labels());
    let read =
        if has_plain_selector(workload.object()) { Selector::from_labels } else { Selector::new };
    let selector = read(field);
    if selector.is_empty() {
        return report_empty(workload, field, report);
    }
    if selector.matches(labels)
        || has_unsettled_keys(labels)
        || is_astray_in_template(workload, &["metadata", "labels"])
    {
        return;
    }

    // These kinds label their template before it is held against the selector.
    let is_labelled_first = matches!(workload.kind(), "Job" | "DeploymentConfig")
        && !spec.get("manualSelector").is_true();
    if is_labelled_first && selector.selects_pods_of(workload) {
        return;
    }
    let Some(unmet) = selector.requirements().iter().find(|it| is_unmet(it, labels)) else {
        return;
    };
    let (key, label) = (unmet.key, labels.get(unmet.key));
    let found = match label.as_str() {
        Some(value) => format!("has `{key}={value}`"),
        None => format!("has no label `{key}`"),
    };
    report
        .at(field, format!("{workload} selects `{selector}`, but its pod template {found}"))
        .related(label, "the template's labels")
        .help("change the template's labels to match: most selectors cannot change once applied");
}

/// A value of the wrong type is `non-string-value`'s to report.
fn is_unmet(requirement: &Requirement, labels: Node) -> bool {
    let Requirement { key, values, field, .. } = requirement;
    let label = labels.get(key);
    let is_mistyped = |it: Node| wrong_type(it).is_some() && it.value() != Value::Map;
    !requirement.accepts(label.as_str())
        && !values.iter().chain([key]).any(|text| is_filled_in_later(text))
        && !holds_placeholder(label)
        && !is_mistyped(label)
        && !is_mistyped(*field)
}

fn has_unsettled_keys(labels: Node) -> bool {
    holds_placeholder(labels) || labels.entries().any(|(key, _)| is_filled_in_later(key))
}

fn report_empty(workload: Workload, field: Node, report: &mut Report) {
    // A patch has no selector either, and seldom both the labels and every image.
    let is_whole = || !workload.pod_labels().is_empty() && !is_patch(workload);
    if workload.api_version() != "apps/v1"
        || !(field.exists() || is_whole())
        || holds_placeholder(field)
        || holds_placeholder(field.get("matchLabels"))
        || is_astray(workload.object().node(), &["spec", "selector", "matchLabels"])
    {
        return;
    }
    let fault = if field.exists() { "an empty selector" } else { "no selector" };
    report
        .at(workload.get("spec"), format!("{workload} has {fault}"))
        .field("/selector")
        .help("list labels of the pod template under `selector.matchLabels`");
}
