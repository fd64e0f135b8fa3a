//! Rules about containers that the server accepts, and that fail once they start.

mod container_never_ends;
mod data_outside_volume;
mod grace_period_too_short;
mod heap_exceeds_limit;
mod malformed_command;
mod missing_mounted_file;
mod missing_privilege;
mod missing_program;
mod mounts;
mod no_cluster_dns;
mod port_not_served;
mod probe_scheme_mismatch;
mod read_only_destination;
mod unexpanded_variable;
mod unusable_mount;

plimsoll_sdk::policy!(
    container_never_ends::container_never_ends,
    data_outside_volume::data_outside_volume,
    grace_period_too_short::grace_period_too_short,
    heap_exceeds_limit::heap_exceeds_limit,
    malformed_command::malformed_command,
    missing_mounted_file::missing_mounted_file,
    missing_privilege::missing_privilege,
    missing_program::missing_program,
    no_cluster_dns::no_cluster_dns,
    port_not_served::port_not_served,
    probe_scheme_mismatch::probe_scheme_mismatch,
    read_only_destination::read_only_destination,
    unexpanded_variable::unexpanded_variable,
    unusable_mount::unusable_mount,
);
