//! Rules about workloads and their neighbours: what the server refuses, and what is fragile.

mod blanket_toleration;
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
mod run_as_root_conflict;
mod selector_mismatch;
mod unknown_probe_port;
mod unknown_volume;
mod unmounted_claim;
mod unpinned_image;
mod unstable_selector;

plimsoll_sdk::policy!(
    blanket_toleration::blanket_toleration,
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
    run_as_root_conflict::run_as_root_conflict,
    selector_mismatch::selector_mismatch,
    unknown_probe_port::unknown_probe_port,
    unknown_volume::unknown_volume,
    unmounted_claim::unmounted_claim,
    unpinned_image::unpinned_image,
    unstable_selector::unstable_selector,
);
