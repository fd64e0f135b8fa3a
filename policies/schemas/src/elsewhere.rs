//! The faults that another built-in rule reports, so that one fault gives one finding.

use plimsoll_sdk::prelude::*;

use crate::faults::{Class, Fault};
use relations::text::{parts, words};

/// What the other rule reports at a path.
#[derive(Clone, Copy, PartialEq)]
enum Covered {
    /// A value that is no string.
    Type,
    /// That, and a string that is not valid.
    TypeAndValue,
    /// Anything that is no quantity.
    Quantity,
}

use Covered::*;

/// Kinds, what is covered, and paths in which `*` is any key or index. `POD` is a workload's pod
/// spec, `CONTAINER` any container of it, and `TEMPLATE` any template that a workload holds.
#[rustfmt::skip]
const COVERED: &[(&str, Covered, &str)] = &[
    // invalid-name and non-string-value
    ("*", Type, "metadata metadata/name metadata/namespace metadata/labels/* metadata/annotations/*"),
    ("workloads", Type, "TEMPLATE/metadata/labels/* TEMPLATE/metadata/annotations/* POD/nodeSelector/*"),
    ("workloads", Type, "POD/volumes/*/name CONTAINER/name CONTAINER/ports/*/name"),
    ("workloads", Type, "CONTAINER/env/*/name CONTAINER/env/*/value CONTAINER/command/* CONTAINER/args/* POD/tolerations/*/value"),
    ("Service ReplicationController", Type, "spec/selector/* spec/ports/*/name"),
    ("workloads PersistentVolumeClaim PodDisruptionBudget", TypeAndValue, "spec/selector/matchLabels/*"),
    ("NetworkPolicy", TypeAndValue, "spec/podSelector/matchLabels/*"),
    ("ConfigMap", Type, "data/* binaryData/*"),
    ("Endpoints EndpointSlice", Type, "subsets/*/ports/*/name ports/*/name"),
    // invalid-quantity
    ("workloads", Quantity, "CONTAINER/resources/*/* POD/resources/*/* POD/overhead/* POD/volumes/*/emptyDir/sizeLimit \
        POD/volumes/*/ephemeral/volumeClaimTemplate/spec/resources/*/* spec/volumeClaimTemplates/*/spec/resources/*/*"),
    ("PersistentVolumeClaim PersistentVolume ResourceQuota", Quantity, "spec/resources/*/* spec/capacity/* spec/hard/*"),
    ("LimitRange RuntimeClass", Quantity, "spec/limits/*/*/* overhead/podFixed/*"),
    ("HorizontalPodAutoscaler", Quantity, "spec/metrics/*/*/target/value spec/metrics/*/*/target/averageValue"),
];

pub fn is_reported(fault: &Fault) -> bool {
    let (object, pointer) = (fault.at.object(), fault.at.pointer());
    let workload = object.as_workload();
    if is_bare_selector(fault) || is_repeated_port(fault) {
        return true;
    }
    if fault.class == Class::MissingField {
        // selector-mismatch
        let is_whole =
            |it: Workload| !it.pod_labels().is_empty() && it.containers().next().is_some();
        return fault.absent == ["selector"]
            && object.group() == "apps"
            && workload.is_some_and(is_whole);
    }
    let applies = |covered| match covered {
        Type => fault.class == Class::WrongType,
        TypeAndValue => fault.class != Class::UnknownField,
        Quantity => {
            fault.message.ends_with("a quantity") || fault.help.starts_with("use a quantity")
        }
    };
    let is_kind = |it| it == "*" || (it == "workloads" && workload.is_some()) || object.is(it);
    let rows =
        COVERED.iter().filter(|(kinds, covered, _)| applies(*covered) && words(kinds).any(is_kind));
    let pointer = abbreviate(&pointer, workload);
    rows.flat_map(|(.., paths)| words(paths)).any(|path| matches(path, &pointer))
}

/// `selector-mismatch` reports a workload's selector that has labels with no `matchLabels` around them.
fn is_bare_selector(fault: &Fault) -> bool {
    let object = fault.at.object();
    let selector = object.at("/spec/selector");
    fault.help.ends_with("under `spec.selector.matchLabels`")
        && object.api_version() == "apps/v1"
        && object.at("/spec/template").exists()
        && fault.at.pointer().starts_with("/spec/selector/")
        && Selector::new(selector).is_empty()
}

/// `invalid-name` reports a Service's port that repeats the name of another as well.
fn is_repeated_port(fault: &Fault) -> bool {
    let (object, name) = (fault.at.object(), fault.at.get("name"));
    object.is("Service")
        && fault.message.ends_with("of an earlier item")
        && name.text().is_some()
        && object.at("/spec/ports").items().filter(|it| it.get("name") == name).nth(1).is_some()
}

/// Writes the start of a pointer as the table does.
fn abbreviate(pointer: &str, workload: Option<Workload>) -> String {
    let own = pointer.strip_prefix('/').unwrap_or(pointer);
    let Some(workload) = workload else { return own.into() };
    let pod = workload.pod_spec().pointer();
    if let Some(rest) = pointer.strip_prefix(&pod).filter(|_| workload.pod_spec().exists()) {
        return match *rest.splitn(4, '/').collect::<Vec<_>>() {
            ["", "containers" | "initContainers", _, rest] => ["CONTAINER/", rest].concat(),
            _ => ["POD", rest].concat(),
        };
    }
    match own.split_once("/metadata/") {
        Some((_, rest)) => ["TEMPLATE/metadata/", rest].concat(),
        None => own.into(),
    }
}

fn matches(path: &str, pointer: &str) -> bool {
    let mut tokens = parts(pointer, b'/');
    parts(path, b'/').all(|step| tokens.next().is_some_and(|token| step == "*" || step == token))
        && tokens.next().is_none()
}
