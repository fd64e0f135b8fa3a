mod identity;
mod parts;
mod syntax;

use std::fmt;

use plimsoll_sdk::prelude::*;

use crate::fields::label_maps::{Entry, each_entry};
use crate::fields::refusal::{refuse, wrong_type};
use crate::fields::unfinished::is_filled_in_later;
use syntax::Syntax;

/// A name, label or port name is one that the server refuses, or an object has no name.
///
/// What is allowed depends on the kind. Most take up to 253 lower-case letters, digits, `-` and `.`.
/// A Service, Namespace or StatefulSet takes 63 and no dots, a Job 63 and a CronJob 52. Roles and
/// bindings take almost anything. A container's port name takes only 15, and a label's value 63.
///
/// ```yaml
/// kind: Service
/// metadata:
///   name: till.web              # should be till-web
///   labels:
///     version: 1.4.2+build7     # no `+`
/// ```
///
/// It also reads namespaces, annotation keys, ConfigMap and Secret keys, and the names of
/// containers, volumes and variables. Containers, volumes and ports may not repeat a name. A
/// Service's name may start with a digit only if the Kubernetes version is known to be 1.36 or later.
///
/// It leaves alone the configuration files of known tools. For an unknown kind with no namespace,
/// which may be such a file, the finding is a warning.
#[rule(severity = "error")]
fn invalid_name(object: Object, report: &mut Report) {
    identity::check(object, report);
    each_entry(object, &mut |entry, key, field| {
        let noun = entry.noun();
        let is_label = entry != Entry::Annotation;
        let syntax = if is_label { Syntax::LabelKey } else { Syntax::AnnotationKey };
        // The type of a value is `non-string-value`'s to report.
        if check_text(report, field, key, syntax, format_args!("the {noun} key"))
            && is_label
            && let Some(value) = field.as_str()
        {
            let what = format_args!("the `{key}` {noun}");
            check_text(report, field, value, Syntax::LabelValue, what);
        }
    });
    parts::check(object, report);
}

/// Checks a field that may be unset. False if it was refused.
fn check_field(report: &mut Report, field: Node, syntax: Syntax, what: fmt::Arguments) -> bool {
    if let Some(text) = field.as_str() {
        return text.is_empty() || check_text(report, field, text, syntax, what);
    }
    let Some(found) = wrong_type(field) else { return true };
    let message = format!("{what} in {} is read as {found}, and must be a string", field.object());
    refuse(report, field, message, "put it in quotes");
    false
}

/// False if `text` was refused.
fn check_text(
    report: &mut Report,
    field: Node,
    text: &str,
    syntax: Syntax,
    what: fmt::Arguments,
) -> bool {
    let Some(fault) = syntax.fault(text).filter(|_| !is_filled_in_later(text)) else { return true };
    let message = format!("{what} `{text}` in {} {fault}", field.object());
    refuse(report, field, message, &syntax.help());
    false
}
