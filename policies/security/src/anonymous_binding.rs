use plimsoll_sdk::prelude::*;
use relations::rbac::Binding;

use crate::default_rbac::is_default;

/// A binding gives a role to callers who have not logged in.
///
/// The user `system:anonymous` and the group `system:unauthenticated` are anyone who can reach the
/// API server.
///
/// ```yaml
/// kind: ClusterRoleBinding
/// roleRef: {kind: ClusterRole, name: view}
/// subjects:
///   - {kind: Group, name: "system:unauthenticated"}    # instead, name those who need the role
/// ```
///
/// It leaves alone the bindings that a cluster comes with, and `system:public-info-viewer`, which
/// everyone has already.
#[rule(severity = "warning", kinds = ["ClusterRoleBinding", "RoleBinding"])]
fn anonymous_binding(object: Object, report: &mut Report) {
    let binding = Binding(object);
    for subject in binding.subjects() {
        let is_anyone = matches!(
            (subject.kind, subject.name),
            ("User", "system:anonymous") | ("Group", "system:unauthenticated")
        );
        if is_anyone
            && binding.cluster_role() != Some("system:public-info-viewer")
            && !is_default(object)
        {
            let role = format!("{} {}", binding.role_kind(), binding.role_field());
            let message = format!("{binding} gives {role} to {subject}: anyone, without a login");
            report
                .at(subject.item, message)
                .help("remove this subject, and name the accounts or groups that need the role")
                .key(role);
        }
    }
}
