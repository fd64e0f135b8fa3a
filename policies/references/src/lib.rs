//! Rules about objects that name or select one another.

mod budget_blocks_eviction;
mod ingress_path_conflict;
mod lookups;
mod missing_backend;
mod missing_config;
mod missing_headless_service;
mod missing_role;
mod missing_scale_target;
mod missing_service_account;
mod no_disruption_budget;
mod no_network_policy;
mod replicas_fight_autoscaler;
mod selector_selects_nothing;
mod service_selects_nothing;
mod unknown_target_port;
mod unresolved_service_dns;

plimsoll_sdk::policy!(
    budget_blocks_eviction::budget_blocks_eviction,
    ingress_path_conflict::ingress_path_conflict,
    missing_backend::missing_backend,
    missing_config::missing_config,
    missing_headless_service::missing_headless_service,
    missing_role::missing_role,
    missing_scale_target::missing_scale_target,
    missing_service_account::missing_service_account,
    no_disruption_budget::no_disruption_budget,
    no_network_policy::no_network_policy,
    replicas_fight_autoscaler::replicas_fight_autoscaler,
    selector_selects_nothing::selector_selects_nothing,
    service_selects_nothing::service_selects_nothing,
    unknown_target_port::unknown_target_port,
    unresolved_service_dns::unresolved_service_dns,
);
