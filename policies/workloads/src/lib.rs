//! Rules about workloads and their neighbours: what the server refuses, and what is fragile.

mod blanket_toleration;
mod disallowed_registry;
mod duplicate_env;
mod fields;
mod invalid_name;
mod invalid_quantity;
mod missing_label;
mod no_cpu_request;
mod no_memory_limit;
mod no_readiness_probe;
mod non_string_value;
mod replicas_share_node;
mod selector_mismatch;
mod unknown_probe_port;
mod unknown_volume;
mod unpinned_image;

plimsoll_sdk::policy!(
    blanket_toleration::blanket_toleration,
    disallowed_registry::disallowed_registry,
    duplicate_env::duplicate_env,
    invalid_name::invalid_name,
    invalid_quantity::invalid_quantity,
    missing_label::missing_label,
    no_cpu_request::no_cpu_request,
    no_memory_limit::no_memory_limit,
    no_readiness_probe::no_readiness_probe,
    non_string_value::non_string_value,
    replicas_share_node::replicas_share_node,
    selector_mismatch::selector_mismatch,
    unknown_probe_port::unknown_probe_port,
    unknown_volume::unknown_volume,
    unpinned_image::unpinned_image,
);
