use plimsoll_sdk::prelude::*;

use crate::fields::refusal::is_for_a_server;

#[settings]
struct Settings {
    /// The keys of the labels that each object must have.
    labels: Vec<String>,
    /// The kinds that must have them: `Kind`, `Kind.group`, `workloads`, or `*` for all.
    kinds: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { labels: Vec::new(), kinds: vec!["workloads".into()] }
    }
}

/// An object lacks a label that the settings require.
///
/// Cost reports, alert routing and clean-up jobs find objects by their labels, and miss this one.
///
/// ```toml
/// [rules.missing-label]
/// severity = "error"
/// settings = { labels = ["team"], kinds = ["workloads", "Namespace"] }
/// ```
///
/// ```yaml
/// metadata:
///   name: till
///   labels: {team: checkout}    # add this
/// ```
///
/// It reads the object's own labels, not its pod template's, and any value will do. It leaves alone
/// live objects that another object owns, since a controller decides their labels.
#[rule(severity = "error", opt_in)]
fn missing_label(object: Object, report: &mut Report, settings: &Settings) {
    let is_listed = |kind: &String| match kind.as_str() {
        "*" => is_for_a_server(object),
        "workloads" => object.as_workload().is_some(),
        kind => object.is(kind),
    };
    let is_generated = || object.origin() == Origin::Cluster && object.is_owned();
    if !settings.kinds.iter().any(is_listed) || is_generated() {
        return;
    }
    for key in settings.labels.iter().filter(|key| !object.labels().get(key).exists()) {
        report
            .at(object.get("metadata"), format!("{object} has no label `{key}`"))
            .field(&plimsoll_sdk::pointer::of(&["labels", key]))
            .help(format!("add `{key}` to `metadata.labels`"));
    }
}
