//! The roles and bindings that a cluster comes with, and that its users cannot change.

use plimsoll_sdk::prelude::*;

/// The marks alone prove nothing: people copy them along with the YAML of a default binding.
pub fn is_default(object: Object) -> bool {
    let name = object.name();
    let is_marked = || {
        object.label("kubernetes.io/bootstrapping") == Some("rbac-defaults")
            || object.annotation("rbac.authorization.kubernetes.io/autoupdate") == Some("true")
    };
    let is_user_facing =
        matches!(name, "cluster-admin" | "admin" | "edit" | "view") && object.is("ClusterRole");
    name.starts_with("kubeadm:")
        || name.starts_with("eks:")
        || ((name.starts_with("system:") || is_user_facing) && is_marked())
}
