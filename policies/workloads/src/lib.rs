//! Rules about workloads and their neighbours: what the server refuses, and what is fragile.

mod bare_pod;
mod blanket_toleration;
mod claim_cannot_bind;
mod claim_shared_across_nodes;
mod disallowed_registry;
mod duplicate_env;
mod empty_pull_secret;
mod fields;
mod invalid_image;
mod invalid_name;
mod invalid_quantity;
mod missing_label;
mod no_cpu_request;
mod no_memory_limit;
mod no_readiness_probe;
mod non_string_value;
mod port_conflict;
mod quota_refuses_pod;
mod replicas_share_node;
mod rollout_blocked_by_claim;
mod rollout_needs_spare_node;
mod run_as_root_conflict;
mod selector_mismatch;
mod service_selects_too_much;
mod unintended_schedule;
mod unknown_container;
mod unknown_probe_port;
mod unknown_volume;
mod unmounted_claim;
mod unpinned_image;
mod unschedulable_pod;
mod unstable_selector;
mod withdrawn_image;

plimsoll_sdk::policy!(
    bare_pod::bare_pod,
    blanket_toleration::blanket_toleration,
    claim_cannot_bind::claim_cannot_bind,
    claim_shared_across_nodes::claim_shared_across_nodes,
    disallowed_registry::disallowed_registry,
    duplicate_env::duplicate_env,
    empty_pull_secret::empty_pull_secret,
    invalid_image::invalid_image,
    invalid_name::invalid_name,
    invalid_quantity::invalid_quantity,
    missing_label::missing_label,
    no_cpu_request::no_cpu_request,
    no_memory_limit::no_memory_limit,
    no_readiness_probe::no_readiness_probe,
    non_string_value::non_string_value,
    port_conflict::port_conflict,
    quota_refuses_pod::quota_refuses_pod,
    replicas_share_node::replicas_share_node,
    rollout_blocked_by_claim::rollout_blocked_by_claim,
    rollout_needs_spare_node::rollout_needs_spare_node,
    run_as_root_conflict::run_as_root_conflict,
    selector_mismatch::selector_mismatch,
    service_selects_too_much::service_selects_too_much,
    unintended_schedule::unintended_schedule,
    unknown_container::unknown_container,
    unknown_probe_port::unknown_probe_port,
    unknown_volume::unknown_volume,
    unmounted_claim::unmounted_claim,
    unpinned_image::unpinned_image,
    unschedulable_pod::unschedulable_pod,
    unstable_selector::unstable_selector,
    withdrawn_image::withdrawn_image,
);
