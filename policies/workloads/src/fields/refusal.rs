//! Reports what an API server refuses, in documents that are meant for one.

use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;
pub use relations::destination::is_for_a_server;
use relations::destination::refused_later;

/// Reports a value that the server refuses, unless no server will see its document.
pub fn refuse(report: &mut Report, field: Node, message: String, help: &str) {
    if is_for_a_server(field.object()) {
        advise(report_invalid(report, field, message), field.object(), help);
    }
}

/// As [`refuse`], for a value that the server cannot even decode.
pub fn refuse_type(report: &mut Report, field: Node, message: String, help: &str) {
    if is_for_a_server(field.object()) {
        advise(report.at(field, message), field.object(), help);
    }
}

/// It is a warning in a template that the server takes as it is.
pub fn report_invalid(report: &mut Report, field: Node, message: String) -> &mut Finding {
    match refused_later(field) {
        Some(ending) => report.at(field, message + &ending).at_most(Severity::Warning),
        None => report.at(field, message),
    }
}

fn advise(finding: &mut Finding, object: Object, help: &str) {
    finding.help(help);
    if may_be_for_a_tool(object) {
        finding.at_most(Severity::Warning);
    }
}

/// An unknown kind with nothing to show that it goes to a cluster.
fn may_be_for_a_tool(object: Object) -> bool {
    let defines_it = |it: Object| {
        it.at("/spec/group") == object.group() && it.at("/spec/names/kind") == object.kind()
    };
    object.is_custom()
        && object.as_workload().is_none()
        && !object.is_cluster_scoped()
        && object.helm_release().is_none()
        && !object.at("/metadata/namespace").exists()
        && !object.context().all("CustomResourceDefinition").any(defines_it)
}

/// What a field is, if it is there and is no string.
pub fn wrong_type(field: Node) -> Option<&'static str> {
    match field.value() {
        Value::Absent | Value::Str(_) => None,
        Value::Bool(_) => Some("a boolean"),
        Value::Int(_) | Value::Float(_) => Some("a number"),
        Value::List => Some("a list"),
        Value::Map => Some("a mapping"),
    }
}
