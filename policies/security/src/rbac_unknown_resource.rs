mod served;

use plimsoll_sdk::Context;
use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;
use served::{VERBS, group_of, is_built_in, is_cluster_wide, is_harmless, serves};

/// A role names a resource or a verb that its API group does not have, so the rule grants nothing.
///
/// The server accepts any words in a role. The program is then forbidden what it was meant to do.
///
/// ```yaml
/// rules:
///   - apiGroups: [""]    # should be apps
///     resources: [deployments]
///     verbs: [get, list]
/// ```
///
/// It also finds a version in a group, as in `apps/v1`, a kind in place of a resource, and a Role's rule
/// that is only about resources without a namespace, which takes a ClusterRole. It leaves alone wildcards,
/// custom groups, resources that exist only for authorization or that Kubernetes has dropped, and what the
/// role also grants in the right group, or a ClusterRole of the manifests does.
#[rule(severity = "warning", kinds = ["Role", "ClusterRole"], context = ["ClusterRole"])]
fn rbac_unknown_resource(role: Object, report: &mut Report) {
    if role.origin() == Origin::Cluster && role.name().starts_with("system:") {
        return;
    }
    let mut granted = FxHashSet::default();
    let mut doubtful = Vec::new();
    for rule in role.get("rules").items() {
        let groups: Vec<_> = rule.get("apiGroups").strings().collect();
        if groups.is_empty() || !check_groups(rule, &groups, report) {
            continue;
        }
        let is_known = groups.iter().all(|group| is_built_in(group));
        for field in rule.get("resources").items() {
            let Some(resource) = field.text().filter(|it| !it.contains('*') && !is_placeholder(it))
            else {
                continue;
            };
            if resource.contains(|c: char| c.is_ascii_uppercase()) {
                doubtful.push((field, resource, groups[0]));
            } else if !is_known || groups.iter().any(|group| serves(group, resource)) {
                granted.insert(resource);
            } else if !is_harmless(resource) {
                doubtful.push((field, resource, groups[0]));
            }
        }
        if is_known {
            check_verbs(rule, report);
            check_scope(role, rule, report);
        }
    }
    for (field, resource, group) in doubtful {
        let lower = resource.to_ascii_lowercase();
        let spellings = [lower.clone(), format!("{lower}s"), format!("{lower}es")];
        if spellings.iter().any(|it| granted.contains(it.as_str())) {
            continue;
        }
        let help = match spellings.iter().find_map(|it| Some((it, group_of(it)?))) {
            Some((name, group)) => format!("write `{name}` under `apiGroups: [\"{group}\"]`"),
            None => {
                "use the plural in lower case, and the group, as `kubectl api-resources` lists them"
                    .into()
            }
        };
        let message =
            format!("{role} names `{resource}`, which the group \"{group}\" does not serve");
        report.at(field, message).help(help);
    }
}

/// False if no group of the rule can exist.
fn check_groups(rule: Node, groups: &[&str], report: &mut Report) -> bool {
    // The group of a custom resource has a dot.
    let is_wrong = |group: &&str| {
        !is_placeholder(group)
            && (group.contains('/') || !(group.contains(['.', '*']) || is_built_in(group)))
    };
    if !groups.iter().all(is_wrong) {
        return true;
    }
    report
        .at(
            rule.get("apiGroups"),
            format!("{} names `{}`, which is no API group", rule.object(), groups[0]),
        )
        .help("write the group as `kubectl api-resources` does, without a version; the core group is \"\"");
    false
}

fn check_verbs(rule: Node, report: &mut Report) {
    let is_unknown =
        |verb: &str| !VERBS.contains(&verb) && !verb.contains(':') && !is_placeholder(verb);
    for verb in rule.get("verbs").items().filter(|verb| verb.text().is_some_and(is_unknown)) {
        report
            .at(verb, format!("{} names the verb `{verb}`, which Kubernetes never asks for", rule.object()))
            .help("use `get`, `list`, `watch`, `create`, `update`, `patch`, `delete` or `deletecollection`");
    }
}

/// The resources that the ClusterRoles of the manifests name.
struct ClusterGrants(FxHashSet<&'static str>);

impl ClusterGrants {
    fn new(context: Context) -> Self {
        let roles = context.all("ClusterRole").filter(|it| it.origin() == Origin::Manifest);
        let rules = roles.flat_map(|role| role.get("rules").items());
        Self(rules.flat_map(|rule| rule.get("resources").strings()).collect())
    }
}

fn check_scope(role: Object, rule: Node, report: &mut Report) {
    let resources = rule.get("resources");
    if role.kind() == "Role"
        && !resources.is_empty()
        && resources.strings().all(is_cluster_wide)
        && !resources.strings().all(|it| role.context().shared(ClusterGrants::new).0.contains(it))
    {
        report
            .at(
                resources,
                format!("{role} cannot grant `{}`, which have no namespace", resources.at("/0")),
            )
            .help("move the rule to a ClusterRole with a ClusterRoleBinding, or remove it");
    }
}
