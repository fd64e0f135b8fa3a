use plimsoll_sdk::prelude::*;

use crate::default_rbac::is_default;

/// A role has `*` for verbs or resources.
///
/// A wildcard grants more than its author had in mind: verbs such as `escalate`, `impersonate` and
/// `deletecollection`, subresources such as `pods/exec`, and whatever a later release adds.
///
/// ```yaml
/// rules:
///   - apiGroups: [apps]
///     resources: [deployments]
///     verbs: ["*"]    # instead: [get, list, watch, patch]
/// ```
///
/// It leaves alone the roles that a cluster comes with, a `*` in `apiGroups` alone, and the rules of
/// an aggregated ClusterRole, which are copies of other roles'.
#[rule(severity = "note", kinds = ["ClusterRole", "Role"])]
fn rbac_wildcard(role: Object, report: &mut Report) {
    for rule in role.get("rules").items() {
        let (verbs, resources) = (rule.get("verbs"), rule.get("resources"));
        let (field, what) = match (verbs.contains("*"), resources.contains("*")) {
            (false, false) => continue,
            (true, false) => (verbs, "every verb".into()),
            (false, true) => (resources, verbs.to_string()),
            (true, true) => (resources, "every verb".into()),
        };
        if role.get("aggregationRule").exists() || is_default(role) {
            return;
        }
        let groups: Vec<_> = rule.get("apiGroups").strings().map(group_name).collect();
        let target = match resources.contains("*") {
            true => format!("every resource of {}", groups.join(", ")),
            false => resources.or(rule.get("nonResourceURLs")).to_string(),
        };
        report
            .at(field, format!("{role} allows {what} on {target}"))
            .help("list the verbs and resources that are needed, in place of `*`");
    }
}

fn group_name(group: &str) -> &str {
    match group {
        "" => "the core API group",
        "*" => "every API group",
        named => named,
    }
}
