use plimsoll_sdk::prelude::*;
use relations::rbac::{Binding, Subject};

use crate::default_rbac::is_default;

/// A binding grants `cluster-admin`.
///
/// Whoever holds that role can read every Secret and run anything on any node, so one stolen token
/// is the whole cluster. In a RoleBinding it gives full control of the namespace, its quotas and
/// its Pod Security labels included.
///
/// ```yaml
/// kind: ClusterRoleBinding
/// roleRef:
///   kind: ClusterRole
///   name: cluster-admin    # instead, name a role that lists what `deployer` needs
/// subjects:
///   - {kind: ServiceAccount, name: deployer, namespace: ci}
/// ```
///
/// It leaves alone the bindings that a cluster comes with, and the identities that are
/// administrators from the start, such as `system:masters`.
#[rule(severity = "warning", kinds = ["ClusterRoleBinding", "RoleBinding"])]
fn cluster_admin_binding(object: Object, report: &mut Report) {
    let binding = Binding(object);
    if binding.cluster_role() != Some("cluster-admin") || is_default(object) {
        return;
    }
    let subjects = binding.subjects().filter(|subject| !is_born_admin(subject));
    let mut names: Vec<_> = subjects.clone().map(|subject| subject.to_string()).collect();
    let whom = match &names[..] {
        [] => return,
        [only] => only.clone(),
        [first, second] => format!("{first} and {second}"),
        [first, others @ ..] => format!("{first} and {} others", others.len()),
    };
    // A baseline must not hide a new administrator.
    names.sort_unstable();
    let finding = report
        .at(
            binding.role_field(),
            format!("{binding} makes {whom} `cluster-admin` {}", binding.reach()),
        )
        .help("bind a role that lists only the resources and verbs that are needed")
        .key(names.join(","));
    for subject in subjects {
        finding.related(subject.item, format!("{subject} gets the role"));
    }
}

fn is_born_admin(subject: &Subject) -> bool {
    matches!(
        (subject.kind, subject.name),
        ("Group", "system:masters" | "kubeadm:cluster-admins" | "system:cluster-admins")
            | ("User", "system:admin")
    )
}
