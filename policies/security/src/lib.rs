//! Rules on what pods and accounts are allowed to do.

mod anonymous_binding;
mod api_access_denied;
mod cluster_admin_binding;
mod default_rbac;
mod default_service_account;
mod kubectl_forbidden;
mod pod_security;
mod rbac_escalation;
mod rbac_unknown_resource;
mod rbac_wildcard;
mod runtime_socket_mount;
mod secret_in_env;
mod writable_root_filesystem;

plimsoll_sdk::policy!(
    anonymous_binding::anonymous_binding,
    api_access_denied::api_access_denied,
    cluster_admin_binding::cluster_admin_binding,
    default_service_account::default_service_account,
    kubectl_forbidden::kubectl_forbidden,
    pod_security::pod_security,
    rbac_escalation::rbac_escalation,
    rbac_unknown_resource::rbac_unknown_resource,
    rbac_wildcard::rbac_wildcard,
    runtime_socket_mount::runtime_socket_mount,
    secret_in_env::secret_in_env,
    writable_root_filesystem::writable_root_filesystem,
);
