//! When an object that is there can be held against a reference to it.

use plimsoll_sdk::prelude::*;

use crate::samples::is_sample_apart_from;

/// Whether `object` shows what will be in `namespace`. One that only may be there can satisfy a
/// reference but not fail it, and the previous release proves nothing absent.
pub fn is_evidence(object: Object, namespace: Option<&str>) -> bool {
    object.origin() != Origin::PreviousRelease
        && (object.namespace() == namespace || object.run().is_complete())
}

/// The object that a checked reference means, if no copy of it `serves`.
pub fn unfit(
    set: &Set,
    kind: &str,
    reference: Reference,
    serves: &dyn Fn(Object) -> bool,
) -> Option<Object> {
    if !reference.field.object().is_checked() {
        return None;
    }
    let copies = set.resolve(kind, reference);
    if copies.iter().copied().any(serves) {
        return None;
    }
    let is_of_release = |it: Object| {
        is_in_stand_in_namespace(it, reference.namespace)
            && it.rendered_from() == reference.field.object().rendered_from()
            && it.origin() == Origin::Manifest
    };
    copies
        .into_iter()
        .filter(|it| !is_sample_apart_from(*it, reference.field.object()))
        .find(|it| is_evidence(*it, reference.namespace) || is_of_release(*it))
}

/// A chart that is rendered without a namespace writes `default` for its own.
pub fn is_in_stand_in_namespace(object: Object, written: Option<&str>) -> bool {
    object.chart_part().is_some() && (object.namespace(), written) == (None, Some("default"))
}

/// Whether a Pod or a Job has run to its end. What it named may be gone by design, as a hook's
/// account is.
pub fn has_finished(workload: Workload) -> bool {
    let status = workload.get("status");
    let is_final = |it: Node| {
        (it.get("type") == "Complete" || it.get("type") == "Failed") && it.get("status") == "True"
    };
    match workload.kind() {
        "Pod" => matches!(status.get("phase").as_str(), Some("Succeeded" | "Failed")),
        "Job" => status.get("conditions").items().any(is_final),
        _ => false,
    }
}
