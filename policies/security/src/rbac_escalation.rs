use plimsoll_sdk::prelude::*;
use relations::nearest::Nearest;
use relations::rbac::{Binding, Matches, RuleSearch, Subject, allows};

use crate::default_rbac::is_default;

/// A permission that leads to others.
struct Power {
    deed: &'static str,
    verbs: &'static [&'static str],
    group: &'static str,
    resources: &'static [&'static str],
    /// The resources have no namespace, so a RoleBinding grants nothing on them.
    needs_cluster_binding: bool,
    /// The cluster's own `admin` and `edit` roles have it.
    comes_with_edit: bool,
}

const RBAC: &str = "rbac.authorization.k8s.io";

const fn power(
    deed: &'static str,
    verbs: &'static [&'static str],
    group: &'static str,
    resources: &'static [&'static str],
) -> Power {
    Power { deed, verbs, group, resources, needs_cluster_binding: false, comes_with_edit: false }
}

const POWERS: [Power; 7] = [
    Power {
        comes_with_edit: true,
        ..power("read all Secrets", &["get", "list", "watch"], "", &["secrets"])
    },
    // A WebSocket opens with `get`.
    Power {
        comes_with_edit: true,
        ..power("exec into pods", &["create", "get"], "", &["pods/exec"])
    },
    Power {
        comes_with_edit: true,
        ..power("impersonate others", &["impersonate"], "", &["serviceaccounts"])
    },
    Power {
        needs_cluster_binding: true,
        ..power("impersonate others", &["impersonate"], "", &["users", "groups"])
    },
    power("bind any role", &["bind"], RBAC, &["roles", "clusterroles"]),
    power("escalate roles", &["escalate"], RBAC, &["roles"]),
    Power {
        needs_cluster_binding: true,
        ..power("escalate roles", &["escalate"], RBAC, &["clusterroles"])
    },
];

/// An account can gain more permissions than it was given.
///
/// Reading all Secrets yields other accounts' tokens, and so does `exec` in their pods.
/// `impersonate`, `bind` and `escalate` get round the check that nobody grants what they do not
/// hold. Many controllers need one of these, so the rule is for reviewing which ones have it.
///
/// ```yaml
/// rules:
///   - apiGroups: [""]
///     resources: [secrets]
///     verbs: [get]    # add `resourceNames: [till-tls]`
/// ```
///
/// The finding is on the ServiceAccount, or on the binding if the manifests lack the account. The
/// rule follows aggregated roles, and knows `cluster-admin`, `admin` and `edit` without seeing them.
/// It leaves alone people, roles that nothing binds, wildcards in other API groups, and rules with
/// `resourceNames`, unless they name `cluster-admin` or `system:masters`.
#[rule(
    severity = "note",
    opt_in,
    kinds = ["ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding", "ServiceAccount"]
)]
fn rbac_escalation(set: &Set, report: &mut Report) {
    let mut search = RuleSearch::new(set, powers_of);
    let accounts = Nearest::new(set, &["ServiceAccount"]);
    for binding in Binding::nearby(set).filter(|binding| !is_default(**binding)) {
        let rules = search.of(binding).unwrap_or_else(|| of_unseen_role(binding));
        let mut held: Vec<_> = (POWERS.iter().zip(rules))
            .filter(|(power, _)| binding.is_cluster_wide() || !power.needs_cluster_binding)
            .filter_map(|(power, rule)| Some((power.deed, rule?)))
            .collect();
        held.dedup_by_key(|(deed, _)| *deed);
        if held.is_empty() {
            continue;
        }
        for subject in binding.subjects().filter(is_for_pods) {
            let account = subject.account().and_then(|(namespace, name)| {
                accounts.get(*binding, "ServiceAccount", namespace, name)
            });
            let places = account.map(Node::from).into_iter().chain([subject.item]);
            let mut places = places.chain(held.iter().map(|(_, rule)| *rule));
            if let Some(place) = places.find(|place| place.object().is_checked()) {
                add(report, place, binding, subject, &held);
            }
        }
    }
}

fn add(
    report: &mut Report,
    place: Node,
    binding: Binding,
    subject: Subject,
    held: &[(&str, Node)],
) {
    let deeds = |rule: Option<Node>| {
        let granted = held.iter().filter(|(_, by)| rule.is_none_or(|rule| rule == *by));
        granted.map(|(deed, _)| *deed).collect::<Vec<_>>().join(", ")
    };
    let all = deeds(None);
    let finding = report
        .at(place, format!("through {binding}, {subject} can {all} {}", binding.reach()))
        .help("remove the permission, or narrow it with `resourceNames`")
        .key(format!("{binding}: {subject}: {all}"))
        .related(subject.item, format!("{binding} gives it the role"));
    for (index, (_, rule)) in held.iter().enumerate() {
        if !held[..index].iter().any(|(_, earlier)| earlier == rule) {
            finding.related(*rule, format!("this lets it {}", deeds(Some(*rule))));
        }
    }
}

fn powers_of(rule: Node) -> [bool; POWERS.len()] {
    let names = rule.get("resourceNames");
    POWERS.each_ref().map(|power| {
        let reaches_admin = || match power.verbs {
            ["bind"] => names.contains("cluster-admin"),
            ["impersonate"] => names.contains("system:masters"),
            _ => false,
        };
        allows(rule, power.verbs, &[power.group], power.resources)
            && (names.is_empty() || reaches_admin())
    })
}

/// Where the rules of a role that the cluster comes with are not known, its name stands for them.
fn of_unseen_role(binding: Binding) -> Matches<{ POWERS.len() }> {
    POWERS.each_ref().map(|power| match binding.cluster_role()? {
        "cluster-admin" => Some(binding.role_field()),
        "admin" | "edit" if power.comes_with_edit => Some(binding.role_field()),
        _ => None,
    })
}

/// An account, or the group of all accounts in a namespace or in the cluster.
fn is_for_pods(subject: &Subject) -> bool {
    subject.account().is_some()
        || (subject.kind == "Group" && subject.name.starts_with("system:serviceaccounts"))
}
