use plimsoll_sdk::prelude::*;
use relations::rbac::Binding;
use rustc_hash::FxHashSet;

/// How kubebuilder and others end the names of roles that are there for users to bind.
const FOR_USERS: [&str; 7] =
    ["-admin", "-edit", "-editor", "-metrics-reader", "-user", "-view", "-viewer"];

/// A release ships a role that nothing binds.
///
/// A role grants nothing by itself. Either its binding was forgotten or switched off, and the pods
/// are forbidden what they need, or the role is left over.
///
/// Add a RoleBinding or a ClusterRoleBinding whose `roleRef` names it, or remove it.
///
/// It judges only roles that come with workloads. It leaves alone aggregated roles, roles that
/// another role may `bind`, and ClusterRoles that are named for users, as in `till-viewer`.
#[rule(
    severity = "note",
    kinds = ["workloads", "Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"]
)]
fn unbound_role(set: &Set, report: &mut Report) {
    let roles = || set.checked("Role").chain(set.checked("ClusterRole"));
    if set.run().is_audit() || roles().next().is_none() {
        return;
    }
    let bound: FxHashSet<_> = Binding::nearby(set).map(|it| it.role_field().text()).collect();
    if roles().all(|role| bound.contains(&Some(role.name()))) {
        return;
    }
    let mut used: FxHashSet<_> =
        Binding::all(set).filter_map(|it| it.role_field().text()).collect();
    // A binding whose role is still a placeholder may be for any.
    if used.iter().any(|name| is_placeholder(name)) {
        return;
    }
    let rules = roles().flat_map(|role| role.get("rules").items());
    used.extend(
        rules
            .filter(|it| it.get("verbs").contains("bind"))
            .flat_map(|it| it.get("resourceNames").strings()),
    );
    let running: FxHashSet<_> = set.nearby_workloads().filter_map(|it| it.application()).collect();
    for role in roles().filter(|it| !used.contains(it.name()) && !it.is_owned()) {
        if role.application().is_some_and(|it| running.contains(it)) && !is_for_others(role) {
            report
                .at(role, format!("nothing binds {role}"))
                .help("add a binding whose `roleRef` names it, or remove it");
        }
    }
}

fn is_for_others(role: Object) -> bool {
    let name = role.name().trim_end_matches("-role");
    role.kind() == "ClusterRole"
        && (role.get("aggregationRule").exists()
            || role.labels().entries().any(|(key, _)| key.contains("aggregate-to"))
            || FOR_USERS.iter().any(|end| name.ends_with(end)))
}
