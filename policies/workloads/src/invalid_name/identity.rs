//! An object's own name and namespace.

use plimsoll_sdk::prelude::*;

use super::check_field;
use crate::fields::astray::is_astray;
use crate::fields::refusal::refuse;
use crate::fields::unfinished::is_filled_in_later;
use relations::name_syntax::{LABEL, SUBDOMAIN, Syntax};

/// The server keeps this much of a `generateName`, and adds five random characters.
const KEPT_OF_PREFIX: usize = 58;
const BUILT_IN_PRIORITIES: [&str; 2] = ["system-cluster-critical", "system-node-critical"];

/// Groups with servers of their own, which take names such as `till:latest` or `CN=Ops`.
const AGGREGATED: [&str; 5] = [
    "authorization.openshift.io",
    "image.openshift.io",
    "oauth.openshift.io",
    "projectcalico.org",
    "user.openshift.io",
];

pub fn check(object: Object, report: &mut Report) {
    // What a cluster holds was accepted, perhaps under older rules.
    if object.origin() == Origin::Cluster {
        return;
    }
    let metadata = object.get("metadata");
    let (name, prefix) = (metadata.get("name"), metadata.get("generateName"));
    let syntax = syntax_of(object);
    // The server makes up a name for a LimitRange.
    if name.is_empty() && prefix.is_empty() && !object.is("LimitRange") {
        let message = format!("this {} has neither `name` nor `generateName`", object.kind());
        if !is_astray(object.node(), &["metadata", "name"]) {
            refuse(report, name, message, "set `metadata.name`");
        }
    } else if check_field(report, name, syntax, format_args!("the name")) {
        check_dictated_name(object, report);
    }
    if let Some(text) = prefix.text().filter(|text| !is_filled_in_later(text)) {
        check_prefix(object, prefix, text, syntax, report);
    }
    // The server drops the namespace of a cluster-scoped object.
    if !object.is_cluster_scoped() {
        check_field(report, metadata.get("namespace"), LABEL, format_args!("the namespace"));
    }
}

fn syntax_of(object: Object) -> Syntax {
    match (object.group(), object.kind()) {
        ("", "Service") if object.run().kube_version() < Some((1, 36)) => Syntax::ServiceName,
        ("", "Service" | "Namespace") | ("apps", "StatefulSet") => LABEL,
        // Its Jobs are named with eleven characters more.
        ("batch", "CronJob") => Syntax::Subdomain(52),
        ("batch", "Job") => job_syntax(object.get("spec")),
        ("", "Event")
        | ("policy", "PodDisruptionBudget")
        | ("networking.k8s.io", "IPAddress")
        | ("apiregistration.k8s.io" | "certificates.k8s.io" | "rbac.authorization.k8s.io", _)
        | ("coordination.k8s.io", "LeaseCandidate") => Syntax::PathSegment,
        (group, _) if AGGREGATED.contains(&group) => Syntax::PathSegment,
        _ => SUBDOMAIN,
    }
}

/// A Job's name becomes a label's value and, with a completion's index, a host name.
fn job_syntax(spec: Node) -> Syntax {
    let completions = spec.get("completions").as_i64().filter(|count| *count > 0);
    match completions.filter(|_| spec.get("completionMode") == "Indexed") {
        Some(count) => Syntax::Label(63 - format!("-{}", count - 1).len()),
        None if spec.get("manualSelector").is_true() => SUBDOMAIN,
        None => Syntax::Subdomain(63),
    }
}

/// The prefix must be a name but for a final dash, and so must what is generated from it.
fn check_prefix(object: Object, field: Node, prefix: &str, syntax: Syntax, report: &mut Report) {
    let stem = match prefix.strip_suffix('-') {
        // The server overlooks the character before the dash too.
        Some(stem) => {
            [&stem[..stem.floor_char_boundary(stem.len().saturating_sub(1))], "x"].concat()
        }
        None => prefix.into(),
    };
    let stem_syntax = match syntax {
        Syntax::PathSegment => None,
        _ if object.group() == "batch" => Some(SUBDOMAIN),
        _ => Some(syntax),
    };
    let generated = [&prefix[..prefix.floor_char_boundary(KEPT_OF_PREFIX)], "xxxxx"].concat();
    let fault = (stem_syntax.and_then(|syntax| syntax.fault(&stem)))
        .or_else(|| syntax.fault(&generated).filter(|_| object.name().is_empty()));
    if let Some(fault) = fault {
        let message = format!("the `generateName` of {object} is refused: the name {fault}");
        refuse(report, field, message, &syntax.help());
    }
}

/// Some kinds leave no choice of name.
fn check_dictated_name(object: Object, report: &mut Report) {
    let name = object.name();
    let pointers = match (object.group(), object.kind()) {
        ("apiextensions.k8s.io", "CustomResourceDefinition") => {
            ["/spec/names/plural", "/spec/group"]
        }
        ("apiregistration.k8s.io", "APIService") => ["/spec/version", "/spec/group"],
        ("scheduling.k8s.io", "PriorityClass") => return check_priority_class(object, report),
        _ => return,
    };
    let [Some(first), Some(group)] = pointers.map(|pointer| object.at(pointer).text()) else {
        return;
    };
    let expected = [first, group].join(".");
    if name != expected && !is_filled_in_later(name) && !is_filled_in_later(&expected) {
        let message = format!("{object} must be named after its `spec`");
        refuse(report, object.into(), message, &format!("name it `{expected}`"));
    }
}

fn check_priority_class(class: Object, report: &mut Report) {
    let name = class.name();
    if name.starts_with("system-") && !BUILT_IN_PRIORITIES.contains(&name) && !is_placeholder(name)
    {
        let message = format!("the name of {class} starts with `system-`, which is reserved");
        refuse(report, class.into(), message, "choose a name without that prefix");
    }
}
