//! Rules about containers that the server accepts, and that fail once they start.

mod heap_exceeds_limit;
mod malformed_command;
mod missing_mounted_file;
mod mounts;
mod no_cluster_dns;
mod port_not_served;
mod probe_scheme_mismatch;
mod unexpanded_variable;
mod unusable_mount;

plimsoll_sdk::policy!(
    heap_exceeds_limit::heap_exceeds_limit,
    malformed_command::malformed_command,
    missing_mounted_file::missing_mounted_file,
    no_cluster_dns::no_cluster_dns,
    port_not_served::port_not_served,
    probe_scheme_mismatch::probe_scheme_mismatch,
    unexpanded_variable::unexpanded_variable,
    unusable_mount::unusable_mount,
);
