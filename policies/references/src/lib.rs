//! Rules about objects that name or select one another.

mod autoscaler_conflict;
mod autoscaler_without_request;
mod budget_blocks_eviction;
mod ingress_path_conflict;
mod lookups;
mod missing_backend;
mod missing_class;
mod missing_config;
mod missing_headless_service;
mod missing_issuer;
mod missing_namespace;
mod missing_reference;
mod missing_role;
mod missing_scale_target;
mod missing_service_account;
mod missing_subject;
mod no_disruption_budget;
mod no_network_policy;
mod replicas_fight_autoscaler;
mod selector_selects_nothing;
mod service_selects_nothing;
mod traffic_blocked;
mod unbound_role;
mod unknown_target_port;
mod unresolved_service_dns;

plimsoll_sdk::policy!(
    autoscaler_conflict::autoscaler_conflict,
    autoscaler_without_request::autoscaler_without_request,
    budget_blocks_eviction::budget_blocks_eviction,
    ingress_path_conflict::ingress_path_conflict,
    missing_backend::missing_backend,
    missing_class::missing_class,
    missing_config::missing_config,
    missing_headless_service::missing_headless_service,
    missing_issuer::missing_issuer,
    missing_namespace::missing_namespace,
    missing_reference::missing_reference,
    missing_role::missing_role,
    missing_scale_target::missing_scale_target,
    missing_service_account::missing_service_account,
    missing_subject::missing_subject,
    no_disruption_budget::no_disruption_budget,
    no_network_policy::no_network_policy,
    replicas_fight_autoscaler::replicas_fight_autoscaler,
    selector_selects_nothing::selector_selects_nothing,
    service_selects_nothing::service_selects_nothing,
    traffic_blocked::traffic_blocked,
    unbound_role::unbound_role,
    unknown_target_port::unknown_target_port,
    unresolved_service_dns::unresolved_service_dns,
);
