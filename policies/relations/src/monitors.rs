//! What the Prometheus Operator's ServiceMonitors and PodMonitors scrape.

use plimsoll_sdk::prelude::*;

pub const POD_MONITOR: &str = "PodMonitor.monitoring.coreos.com";
pub const SERVICE_MONITOR: &str = "ServiceMonitor.monitoring.coreos.com";

/// Of all that a monitor selects, only so many objects are read.
pub const MOST_TARGETS: usize = 32;

/// `None` stands for every namespace.
pub fn watched_namespaces(monitor: Object) -> Vec<Option<&'static str>> {
    let choice = monitor.at("/spec/namespaceSelector");
    let named: Vec<_> = choice.get("matchNames").strings().map(Some).collect();
    match choice.get("any").is_true() {
        true => vec![None],
        false if named.is_empty() => vec![monitor.namespace()],
        false => named,
    }
}

pub fn endpoints(monitor: Object) -> impl Iterator<Item = Node> + Clone {
    monitor.at("/spec/endpoints").or(monitor.at("/spec/podMetricsEndpoints")).items()
}

/// The first Services, or for a PodMonitor the first workloads, that it selects.
pub fn targets(set: &Set, monitor: Object, most: usize) -> Vec<Object> {
    let selector = Selector::new(monitor.at("/spec/selector"));
    let mut found = Vec::new();
    for namespace in watched_namespaces(monitor) {
        if monitor.is(POD_MONITOR) {
            found.extend(set.select_pods(namespace, &selector).take(most).map(|it| *it));
        } else {
            found.extend(set.select("Service", namespace, &selector).take(most));
        }
    }
    found
}
