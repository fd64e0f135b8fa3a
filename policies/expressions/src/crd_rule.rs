mod structure;
mod walk;

use plimsoll_sdk::prelude::*;
use relations::definitions::schema_of;
use relations::destination::is_for_a_server;

use crate::values::{Schema, definitions, version_in};

/// A custom resource breaks a CEL rule of its CustomResourceDefinition.
///
/// These are the `x-kubernetes-validations`. A rule with `oldSelf` needs the previous version. As in
/// the server, no rule is evaluated while a field is unknown, is missing or has the wrong type.
#[rule(severity = "error", context = ["definitions"], needs = ["cel-definitions"], part_of = "invalid-value")]
fn crd_rule(object: Object, report: &mut Report) {
    if object.origin() != Origin::Manifest || object.is_built_in() || !is_for_a_server(object) {
        return;
    }
    let examine = |definition: &Object| {
        let version = version_in(*definition, object)?;
        let schema = Schema { node: schema_of(version), is_typed: true };
        // The server drops a status that has an endpoint of its own.
        let dropped = version.at("/subresources/status").exists().then_some("status");
        Some(if structure::is_sound(object, schema, dropped) {
            walk::faults(object, schema, dropped)
        } else {
            Vec::new()
        })
    };
    // Of several variants of a definition, any may be the one that is installed.
    for fault in
        definitions(object).iter().filter_map(examine).min_by_key(Vec::len).unwrap_or_default()
    {
        match fault {
            Ok(walk::Broken { field, below, message, rule }) => {
                let text = format!("{object} breaks a rule of its CRD: {message}");
                let key = rule.get("rule").to_string();
                report
                    .at(field, text)
                    .field(&below)
                    .key(key)
                    .related(rule.get("rule"), "the CRD demands this");
            }
            Err(failure) => {
                _ = failure
                    .report(object, report)
                    .subject(format!("a rule of the CRD of {}", object.kind()))
            }
        }
    }
}
