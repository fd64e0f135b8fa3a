//! The ports that pods declare, and the pods behind a Service.

use std::cell::RefCell;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

/// Ports of the sidecars that Istio, Linkerd and Dapr add at admission.
pub const INJECTED: [&str; 7] = [
    "http-envoy-prom",
    "linkerd-admin",
    "linkerd-proxy",
    "dapr-grpc",
    "dapr-http",
    "dapr-internal",
    "dapr-metrics",
];

pub fn declarations(workload: Workload) -> impl Iterator<Item = Node> + Clone {
    let serves = |it: &Container| matches!(it.role(), ContainerRole::Main | ContainerRole::Sidecar);
    workload.containers().filter(serves).flat_map(|container| container.get("ports").items())
}

pub fn protocol(port: Node) -> &'static str {
    port.get("protocol").text().unwrap_or("TCP")
}

pub fn is_alias(service: Object) -> bool {
    service.at("/spec/type") == "ExternalName"
}

/// `None` for a Service that takes no traffic by its selector.
pub fn pod_selector(service: Object) -> Option<Selector> {
    let selector = Selector::from_labels(service.at("/spec/selector"));
    (!selector.is_empty() && !is_alias(service)).then_some(selector)
}

/// The first few workloads behind a Service. Jobs often share their labels, and serve nothing.
pub fn servers(set: &Set, service: Object) -> &'static [Workload] {
    const MOST: usize = 8;
    let known = set.shared(RefCell::<FxHashMap<Object, &'static [Workload]>>::default);
    known.borrow_mut().entry(service).or_insert_with(|| {
        let Some(selector) = pod_selector(service) else { return &[] };
        let selected = set.select_pods(service.namespace(), &selector).take(MOST);
        selected.filter(|it| !matches!(it.kind(), "Job" | "CronJob")).collect::<Vec<_>>().leak()
    })
}
