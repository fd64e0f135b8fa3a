use plimsoll_sdk::Operator;
use plimsoll_sdk::prelude::*;
use relations::monitors::watched_namespaces;
use relations::wording::report_unselected;

use crate::lookups::selections::{BUDGET, budget_selector};
use crate::lookups::services::SERVICE;

const PODS: &str = "workloads";

/// The cluster fills this namespace itself, whatever the manifests hold.
const SYSTEM: &str = "kube-system";

/// A disruption budget, a NetworkPolicy, a monitor, or a pod's spreading rule selects nothing.
///
/// It is accepted and has no effect: a drain takes every replica at once, traffic that was to be
/// limited flows, a peer that was to be let in is shut out, metrics and their alerts fall silent, or
/// replicas that were to be kept apart share a node.
///
/// ```yaml
/// kind: PodDisruptionBudget
/// spec:
///   selector:
///     matchLabels: {name: till}     # the pods have `app: till`
/// ```
///
/// Use the labels of the pod template or, for a ServiceMonitor, those of the Service itself:
///
/// ```yaml
///     matchLabels: {app: till}
/// ```
///
/// It reports only where the input is complete for the namespace, where the selector misses by one
/// typing slip or one label, or where the release evidently holds what it is for. Manifests alone never show all pods where an operator may create some.
///
/// It leaves alone a NetworkPolicy's empty `podSelector` and its peers in other namespaces, monitors
/// of the cluster's own components, and objects with `ownerReferences`.
#[rule(
    severity = "warning",
    kinds = [
        "workloads",
        "Service",
        "PodDisruptionBudget",
        "NetworkPolicy",
        "ServiceMonitor.monitoring.coreos.com",
        "PodMonitor.monitoring.coreos.com",
    ]
)]
fn selector_selects_nothing(set: &Set, report: &mut Report) {
    let written = |kind| set.checked(kind).filter(|it| !it.is_owned());
    for budget in written(BUDGET) {
        let field = budget.at("/spec/selector");
        match budget_selector(budget) {
            Some(selector) => check_pods(set, &selector, field, report),
            None => {
                report
                    .at(field, format!("{budget} has no selector, so it covers no pod"))
                    .help("select the pods that it is to protect");
            }
        }
    }
    let own = written("NetworkPolicy").map(|policy| policy.at("/spec/podSelector"));
    for field in
        own.chain(written(PODS).filter_map(Object::as_workload).flat_map(spreading_selectors))
    {
        let selector = Selector::new(field);
        if !selector.is_empty() {
            check_pods(set, &selector, field, report);
        }
    }
    for field in written("NetworkPolicy").flat_map(local_peers) {
        check_peer(set, field, report);
    }
    for monitor in written("ServiceMonitor.monitoring.coreos.com") {
        check_monitor(set, monitor, SERVICE, report);
    }
    for monitor in written("PodMonitor.monitoring.coreos.com") {
        check_monitor(set, monitor, PODS, report);
    }
}

fn check_pods(set: &Set, selector: &Selector, field: Node, report: &mut Report) {
    let namespace = field.object().namespace();
    if let Some(absence) = set.selects_nothing(PODS, namespace, selector, field) {
        report_unselected(report, "pod", namespace, selector, &absence);
    }
}

/// A peer is often a client from another release, so it takes a near miss.
fn check_peer(set: &Set, field: Node, report: &mut Report) {
    let (selector, namespace) = (Selector::new(field), field.object().namespace());
    match (!selector.is_empty())
        .then(|| set.selects_nothing(PODS, namespace, &selector, field))
        .flatten()
    {
        Some(absence) if absence.is_presumed => {
            set.leave_unverified(field, format!("selects `{selector}`"))
        }
        Some(absence) => _ = report_unselected(report, "pod", namespace, &selector, &absence),
        None => {}
    }
}

/// The selectors of its peers in its own namespace.
fn local_peers(policy: Object) -> impl Iterator<Item = Node> {
    let spec = policy.get("spec");
    let peers =
        move |(rules, side)| spec.get(rules).items().flat_map(move |rule| rule.get(side).items());
    let peers = [("ingress", "from"), ("egress", "to")].into_iter().flat_map(peers);
    peers.filter(|peer| !peer.get("namespaceSelector").exists()).map(|it| it.get("podSelector"))
}

/// Those of its spread constraints, and of its anti-affinity within its own namespace.
fn spreading_selectors(workload: Workload) -> impl Iterator<Item = Node> {
    let (spec, apart) = (workload.pod_spec(), workload.pod_spec().at("/affinity/podAntiAffinity"));
    let preferred = apart.get("preferredDuringSchedulingIgnoredDuringExecution").items();
    (apart.get("requiredDuringSchedulingIgnoredDuringExecution").items())
        .chain(preferred.map(|it| it.get("podAffinityTerm")))
        .filter(|term| term.get("namespaces").is_empty() && !term.get("namespaceSelector").exists())
        .chain(spec.get("topologySpreadConstraints").items())
        .map(|term| term.get("labelSelector"))
        .filter(move |it| it.exists() && !Selector::new(*it).selects_pods_of(workload))
}

fn check_monitor(set: &Set, monitor: Object, kind: &str, report: &mut Report) {
    let field = monitor.at("/spec/selector");
    let (selector, namespaces) = (Selector::new(field), watched_namespaces(monitor));
    let is_served = |namespace: &Option<&str>| {
        is_of_the_cluster(&selector, *namespace)
            || match kind {
                PODS => {
                    namespaces.len() > 1 && set.select_pods(*namespace, &selector).next().is_some()
                }
                _ => {
                    namespaces.len() > 1 && set.select(kind, *namespace, &selector).next().is_some()
                }
            }
    };
    if namespaces.iter().any(is_served) {
        return;
    }
    // It selects nothing only if it does so in each of its namespaces.
    let judge = |it: &Option<_>| Some((*it, set.selects_nothing(kind, *it, &selector, field)?));
    let absences: Option<Vec<_>> = namespaces.iter().map(judge).collect();
    let telling = absences.into_iter().flatten().min_by_key(|(_, it)| it.near.is_none());
    let Some((namespace, absence)) = telling else { return };
    if absence.near.is_some() || kind == PODS || !selects_operand(set, namespace, &selector) {
        let what = if kind == PODS { "pod" } else { kind };
        report_unselected(report, what, namespace, &selector, &absence);
    }
}

/// Whether it is meant for the control plane, whose Services and pods are in no release.
fn is_of_the_cluster(selector: &Selector, namespace: Option<&str>) -> bool {
    let is_api_server =
        || wanted_values(selector).any(|it| matches!(it, "apiserver" | "kubernetes"));
    namespace == Some(SYSTEM) || (namespace.is_none_or(|it| it == "default") && is_api_server())
}

/// An operator labels the Services that it makes with the name or kind of their resource.
fn selects_operand(set: &Set, namespace: Option<&str>, selector: &Selector) -> bool {
    let keys = selector.requirements().iter().map(|it| it.key);
    !set.run().is_complete()
        && wanted_values(selector).chain(keys).any(|text| set.operator_may_create(namespace, text))
}

fn wanted_values(selector: &Selector) -> impl Iterator<Item = &'static str> {
    let wanted = selector.requirements().iter().filter(|it| it.operator == Operator::In);
    wanted.flat_map(|it| it.values.iter().copied())
}
