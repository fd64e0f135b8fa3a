//! How the rules say that something is missing.

use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;

/// Reports "`subject` Kind `name`, which does not exist".
pub fn report_missing<'r>(
    report: &'r mut Report,
    subject: &str,
    kind: &str,
    (reference, absence): &(Reference, Absence),
) -> &'r mut Finding {
    let Reference { field, namespace, name, .. } = *reference;
    let kind = kind.split('.').next().unwrap_or(kind);
    let place = foreign_namespace(field, namespace);
    let state = match absence {
        Absence { is_certain: true, .. } => "does not exist",
        Absence { is_presumed: true, .. } => "this release does not make",
        _ => "is not in the input",
    };
    let path = namespace.map_or(name.to_owned(), |namespace| format!("{namespace}/{name}"));
    report.absence(absence, format!("{subject} {kind} `{name}`{place}, which {state}")).help(
        format!(
            "correct the name, or add the {kind}; if something else makes it, list `{kind}/{path}` \
         under `external` in plimsoll.toml"
        ),
    )
}

/// As [`report_missing`], for a kind that a cluster's operators provide for all. An input that has
/// none of them says little about those, even if it is called complete.
pub fn report_missing_shared<'r>(
    set: &Set,
    report: &'r mut Report,
    verb: &str,
    kind: &str,
    found: &(Reference, Absence),
) -> &'r mut Finding {
    let finding =
        report_missing(report, &format!("{} {verb}", found.0.field.object()), kind, found);
    if !set.run().has_cluster() && !set.has(kind) {
        finding.at_most(Severity::Warning);
    }
    finding
}

/// Reports that a selector matches none of `what`: "pod" or "Service".
pub fn report_unselected<'r>(
    report: &'r mut Report,
    what: &str,
    namespace: Option<&str>,
    selector: &Selector,
    absence: &Absence,
) -> &'r mut Finding {
    let owner = absence.field.object();
    let place = foreign_namespace(absence.field, namespace);
    let known = if absence.is_certain { "" } else { " in the input" };
    let message = if selector.is_empty() {
        format!("{owner} selects every {what}{place}, and there is none")
    } else {
        format!("{owner} selects `{selector}`{place}, which no {what}{known} matches")
    };
    let help = format!("make the selector agree with the labels and the namespace of the {what}");
    report.absence(absence, message).help(help)
}

/// Names a namespace that is not that of the field's own object.
fn foreign_namespace(field: Node, namespace: Option<&str>) -> String {
    let foreign = namespace.filter(|_| namespace != field.object().namespace());
    foreign.map(|name| format!(" in namespace {name}")).unwrap_or_default()
}
