use plimsoll_sdk::prelude::*;
use relations::rbac::Binding;
use relations::wording::report_missing;

/// The ClusterRoles that Kubernetes, and then OpenShift, ship outside the prefix `system:`.
const BUILT_IN: [&str; 14] = [
    "admin",
    "cluster-admin",
    "edit",
    "view",
    "basic-user",
    "cluster-monitoring-view",
    "cluster-reader",
    "cluster-status",
    "monitoring-edit",
    "registry-admin",
    "registry-editor",
    "registry-viewer",
    "self-provisioner",
    "sudoer",
];

/// A binding names a role that does not exist.
///
/// The binding grants nothing, so its subjects are forbidden what they need. Whoever later creates
/// a role of that name decides what they get.
///
/// ```yaml
/// roleRef:
///   kind: Role                # `till-reader` is a ClusterRole
///   name: till-reader
/// ```
///
/// Give the role's own kind and name. A Role must be in the binding's namespace:
///
/// ```yaml
/// roleRef:
///   kind: ClusterRole
///   name: till-reader
/// ```
///
/// A role is missing only where the input is complete for its kind, where the release evidently
/// makes that name itself, or where an unused one has nearly its name. Only `--complete` or a listed cluster shows all
/// ClusterRoles. A Role that an operator may create is a warning too.
///
/// It leaves alone the roles that Kubernetes and OpenShift ship, such as `view` and `system:*`.
#[rule(severity = "error", kinds = ["Role", "ClusterRole", "RoleBinding", "ClusterRoleBinding"])]
fn missing_role(set: &Set, report: &mut Report) {
    for (kind, other_kind) in [("Role", "ClusterRole"), ("ClusterRole", "Role")] {
        let bindings = Binding::nearby(set).filter(|binding| binding.role_kind() == kind);
        let references = bindings.map(|binding| {
            let namespace = binding.namespace().filter(|_| kind == "Role");
            let reference = Reference::new(binding.role_field()).in_namespace(namespace);
            reference.optional(is_built_in(kind, reference))
        });
        for found in set.missing(kind, references) {
            let (binding, name) = (found.0.field.object(), found.0.name);
            let finding = report_missing(report, &format!("{binding} grants"), kind, &found);
            let is_shown = |it: &Object| found.1.near.is_some_and(|near| near.object() == *it);
            if let Some(namesake) =
                set.get(other_kind, binding.namespace(), name).filter(|it| !is_shown(it))
            {
                finding
                    .related(namesake, format!("{namesake} has that name, but is a {other_kind}"));
            }
        }
    }
}

fn is_built_in(kind: &str, Reference { namespace, name, .. }: Reference) -> bool {
    name.starts_with("system:")
        || match kind {
            "ClusterRole" => BUILT_IN.contains(&name),
            _ => {
                name == "extension-apiserver-authentication-reader"
                    && namespace.is_none_or(|it| it == "kube-system")
            }
        }
}
