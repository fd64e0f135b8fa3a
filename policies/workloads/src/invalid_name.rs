mod identity;
mod parts;

use std::fmt;

use plimsoll_sdk::prelude::*;
use relations::name_syntax::{Fault, Syntax};

use crate::fields::label_maps::{Entry, each_entry};
use crate::fields::refusal::{is_for_a_server, refuse, refuse_type, wrong_type};
use crate::fields::unfinished::sample_of;

/// What a chart is rendered as when no release is named.
const ANY_RELEASE: &str = "release-name";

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
/// which may be such a file, the finding is a warning. So it is for a name that a chart makes too long
/// only because no `--release-name` was given. Of a name with a placeholder, the rest is judged.
///
/// A label of a claim template or a job template is a warning too: the server takes the StatefulSet
/// or CronJob, and it is the claim or the Job that fails later.
#[rule(severity = "error", context = ["definitions"])]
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
    refuse_type(report, field, message, "put it in quotes");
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
    if syntax.fault(text).is_none() {
        return true;
    }
    let object = field.object();
    let Some(fault) = sample_of(text, object).and_then(|it| syntax.fault(&it)) else { return true };
    let message = format!("{what} `{text}` in {object} {fault}");
    if !is_due_to_release_name(text, &fault, object) {
        refuse(report, field, message, &syntax.help());
    } else if is_for_a_server(object) {
        let help = "a shorter release name would fit: give the real one with `--release-name`";
        report.at(field, message).help(help).at_most(Severity::Warning);
    }
    false
}

/// Whether the fault would go if the release had a shorter name than the one that stands in for it.
fn is_due_to_release_name(text: &str, fault: &Fault, object: Object) -> bool {
    // Most charts leave out the release's name and its dash if the release is named after the chart.
    let saved = text.matches(ANY_RELEASE).count() * (ANY_RELEASE.len() + 1);
    let is_too_long = match *fault {
        Fault::TooLong { length, most } => length <= most + saved,
        // `trunc` cut it at a dash or a dot.
        _ => saved > 0 && matches!(text.len(), 52 | 63) && text.ends_with(['-', '.']),
    };
    is_too_long && object.helm_release() == Some(ANY_RELEASE)
}
