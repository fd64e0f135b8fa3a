//! Faults that the way in which an object is applied excuses, or only puts off.

use plimsoll_sdk::prelude::*;
use relations::destination::{is_for_a_server, refused_later};

use crate::faults::{Class, Fault};
use relations::text::words;

pub fn apply(object: Object, faults: &mut Vec<Fault>) {
    if !is_for_a_server(object)
        && faults.iter().all(|it| it.class != Class::UnknownKind || is_for_a_tool(object))
    {
        return faults.clear();
    }
    if object.annotation("image.openshift.io/triggers").is_some() {
        faults.retain(|fault| fault.class != Class::MissingField || fault.absent != ["image"]);
    }
    if is_patch(object) {
        excuse_patch(faults);
    }
    let is_for_cvo = object.cluster_profiles().next().is_some() && object.rendered_from().is_none();
    for fault in faults {
        fault.is_certain &= !(is_for_cvo && fault.class == Class::UnknownField);
        if matches!(fault.class, Class::MissingField | Class::InvalidValue)
            && let Some(ending) = refused_later(fault.at)
        {
            fault.message += &ending;
            fault.is_certain = false;
        }
    }
}

fn is_for_a_tool(object: Object) -> bool {
    object.annotation("config.kubernetes.io/local-config").is_some()
        || (object.api_version() == "v1"
            && words("Config EncryptionConfig Policy").any(|it| it == object.kind()))
}

/// A patch for `kubectl patch` or a partial apply, read by itself. It lacks both its images and
/// what any whole workload of its kind has.
fn is_patch(object: Object) -> bool {
    let Some(workload) = object.as_workload().filter(|it| it.rendered_from().is_none()) else {
        return false;
    };
    let essential = match object.kind() {
        "Pod" | "ReplicationController" => return false,
        "Job" | "CronJob" if workload.containers().next().is_none() => return false,
        "Job" | "CronJob" => workload.pod_spec().get("restartPolicy"),
        _ => object.at("/spec/selector"),
    };
    let mut images = workload.containers().map(|container| container.get("image")).peekable();
    !essential.exists()
        && !object.get("spec").is_empty()
        && workload.pod_labels().is_empty()
        && (images.peek().is_none() || images.any(|image| !image.exists()))
}

fn excuse_patch(faults: &mut Vec<Fault>) {
    let mut is_first = true;
    faults.retain_mut(|fault| {
        if fault.class == Class::UnknownField {
            return !fault.message.contains("unknown field `$");
        }
        if fault.class != Class::MissingField {
            return true;
        }
        fault.is_certain = false;
        fault.help += "; if this is only a patch, exclude its file";
        std::mem::take(&mut is_first)
    });
}
