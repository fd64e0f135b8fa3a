use plimsoll_sdk::prelude::*;
use relations::selected_pods::Sweep;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::fields::unfinished::{is_injected, is_patch};

/// A workload behind a Service has no readiness probe.
///
/// Its pods get traffic from the moment that they start, and a rollout replaces working pods with
/// ones that cannot answer yet.
///
/// ```yaml
/// containers:
///   - name: till
///     ports: [{name: web, containerPort: 8080}]
///     readinessProbe:                         # add this
///       httpGet: {path: /ready, port: web}
/// ```
///
/// A probe on any container or native sidecar will do, and so will a readiness gate. It leaves alone
/// Jobs and CronJobs; Knative Services and Istio gateways, which are given a probe; and Services
/// that ignore readiness, with `publishNotReadyAddresses` or as an ExternalName.
#[rule(severity = "note", kinds = ["workloads", "Service"])]
fn no_readiness_probe(set: &Set, report: &mut Report) {
    let mut unprobed: FxHashMap<Object, Container> = set
        .checked_workloads()
        .filter(|workload| lacks_probe(*workload))
        .filter_map(|workload| Some((workload.object(), serving_container(workload)?)))
        .collect();
    // Many Services may share a selector that matches many workloads: ask about it once.
    let (mut asked, mut sweep) = (FxHashSet::default(), Sweep::default());
    for service in set.nearby("Service").filter(|service| waits_for_readiness(*service)) {
        if unprobed.is_empty() {
            return;
        }
        let field = service.at("/spec/selector");
        let selector = Selector::from_labels(field);
        if selector.is_empty() || !asked.insert((service.namespace(), selector.to_string())) {
            continue;
        }
        for workload in sweep.select_pods(set, service.namespace(), &selector) {
            if workload.is_applied_with(service)
                && let Some(container) = unprobed.remove(&workload)
            {
                let message = format!("{workload} is behind {service}, but has no readiness probe");
                report
                    .at(container, message)
                    .field("/readinessProbe")
                    .related(field, "this selects its pods")
                    .help("add a `readinessProbe` to the container that takes the traffic");
            }
        }
    }
}

fn lacks_probe(workload: Workload) -> bool {
    let is_probed = |container: Container| {
        matches!(container.role(), ContainerRole::Main | ContainerRole::Sidecar)
            && (!container.get("readinessProbe").is_empty() || is_injected(container))
    };
    !workload.containers().any(is_probed)
        && !matches!(workload.group(), "batch" | "serving.knative.dev")
        && workload.pod_spec().get("readinessGates").is_empty()
        && !is_patch(workload)
}

/// The first main container with a port, else the first.
fn serving_container(workload: Workload) -> Option<Container> {
    let mut main = workload.containers().filter(|it| it.role() == ContainerRole::Main);
    main.clone().find(|container| !container.get("ports").is_empty()).or_else(|| main.next())
}

fn waits_for_readiness(service: Object) -> bool {
    let spec = service.get("spec");
    spec.get("type") != "ExternalName" && !spec.get("publishNotReadyAddresses").is_true()
}
