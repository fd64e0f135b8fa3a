use std::fmt;

use plimsoll_sdk::prelude::*;

use crate::fields::label_maps::each_entry;
use crate::fields::refusal::{refuse_type, wrong_type};

/// A value that must be a string was read as a number, a boolean or a structure.
///
/// Without quotes, kubectl reads `8080` and `1.10` as numbers, and `true`, `on`, `no` and `y` as
/// booleans. The server then refuses the whole object.
///
/// ```yaml
/// env:
///   - {name: TRACING, value: on}      # should be "on"
/// ```
///
/// It reads labels, annotations and selector labels; ConfigMap values; and a pod's `env` values,
/// `command`, `args` and toleration values. A message never shows the value. `wrong-type` reports
/// a Secret's values, and all other fields.
#[rule(severity = "error", context = ["definitions"])]
fn non_string_value(object: Object, report: &mut Report) {
    each_entry(object, &mut |entry, key, field| {
        check(report, field, format_args!("the {} `{key}` of {object}", entry.noun()));
    });
    if object.kind() == "ConfigMap" && object.group().is_empty() {
        for (key, field) in object.get("data").entries().chain(object.get("binaryData").entries()) {
            check(report, field, format_args!("the key `{key}` of {object}"));
        }
    }
    let Some(workload) = object.as_workload() else { return };
    for toleration in workload.pod_spec().get("tolerations").items() {
        check(report, toleration.get("value"), format_args!("a toleration's value in {object}"));
    }
    for container in workload.containers() {
        for entry in container.get("env").items() {
            let name = entry.get("name");
            check(report, entry.get("value"), format_args!("the variable `{name}` in {container}"));
        }
        for list in ["command", "args"] {
            for item in container.get(list).items() {
                check(report, item, format_args!("an item of `{list}` in {container}"));
            }
        }
    }
}

fn check(report: &mut Report, field: Node, what: fmt::Arguments) {
    let Some(found) = wrong_type(field) else { return };
    let help = match field.value() {
        Value::List | Value::Map => "put it in quotes, or make it a block of text with `|`",
        _ => "put it in quotes",
    };
    refuse_type(report, field, format!("{what} is read as {found}, and must be a string"), help);
}
