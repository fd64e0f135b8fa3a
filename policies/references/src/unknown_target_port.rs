use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use crate::lookups::certainty::is_evidence;
use crate::lookups::selections::{Selection, distinct};
use crate::lookups::services::{SERVICE, pod_selector};

/// Ports of the sidecars that Istio, Linkerd and Dapr add at admission.
const INJECTED: [&str; 7] = [
    "http-envoy-prom",
    "linkerd-admin",
    "linkerd-proxy",
    "dapr-grpc",
    "dapr-http",
    "dapr-internal",
    "dapr-metrics",
];

/// A name and a protocol.
type Port = (&'static str, &'static str);

/// A Service's named `targetPort` is on none of the pods that it selects.
///
/// A pod without that port is left out of the port's endpoints, so nothing answers there.
///
/// ```yaml
/// kind: Service
/// spec:
///   ports:
///     - {port: 80, targetPort: http}     # the container calls its port `web`
/// ```
///
/// Use the name and the protocol that a container or a sidecar declares:
///
/// ```yaml
///     - {port: 80, targetPort: web}
/// ```
///
/// It leaves alone numbers, which need no declaration; a Service that selects nothing, or only Jobs
/// in a partial input; and the ports that Istio, Linkerd, Dapr and Knative add to a pod.
#[rule(severity = "error", kinds = ["Service", "workloads"])]
fn unknown_target_port(set: &Set, report: &mut Report) {
    let services = set.checked(SERVICE).filter(|it| named_targets(*it).next().is_some());
    for selection in distinct(&mut services.filter_map(|it| Some((it, pod_selector(it)?)))) {
        let targets = || selection.owners.iter().flat_map(|service| named_targets(*service));
        let mut unknown = targets().map(|(_, port)| port).collect();
        let Some(workload) = strike_declared(set, &selection, &mut unknown) else { continue };
        for (field, (name, protocol)) in targets().filter(|(_, port)| unknown.contains(port)) {
            let message = format!(
                "{} targets the {protocol} port `{name}`, which neither {workload} nor any other \
                 workload that it selects declares",
                field.object()
            );
            let first = declarations(workload).next().unwrap_or(workload.into());
            report
                .at(field, message)
                .help("use the name and protocol of a container's port, or the port's number")
                .related(first, format!("the Service selects {workload}"));
        }
    }
}

fn named_targets(service: Object) -> impl Iterator<Item = (Node, Port)> {
    service.at("/spec/ports").items().filter_map(|port| {
        let field = port.get("targetPort");
        let name = field.text()?;
        // The server refuses a quoted number outright.
        let is_judged = !is_placeholder(name)
            && !INJECTED.contains(&name)
            && !name.bytes().all(|it| it.is_ascii_digit());
        is_judged.then(|| (field, (name, protocol(port))))
    })
}

/// Takes the ports that a selected pod declares out of `unknown`. Gives a workload that shows the
/// rest to be missing, if there is one.
fn strike_declared(
    set: &Set,
    selection: &Selection,
    unknown: &mut FxHashSet<Port>,
) -> Option<Workload> {
    let mut witness = None;
    for workload in selection.pods(set) {
        for port in declarations(workload) {
            let name = port.get("name").as_str().unwrap_or_default();
            if is_placeholder(name) || is_placeholder(protocol(port)) {
                return None;
            }
            unknown.remove(&(name, protocol(port)));
        }
        if unknown.is_empty() || workload.group() == "serving.knative.dev" {
            return None;
        }
        // A chart's Jobs often share the labels of the pods that the Service is meant for.
        let may_be_bystander = || {
            matches!(workload.kind(), "Job" | "CronJob")
                && !set.is_complete("workloads", selection.namespace)
        };
        if witness.is_none() && is_evidence(*workload, selection.namespace) && !may_be_bystander() {
            witness = Some(workload);
        }
    }
    witness
}

fn declarations(workload: Workload) -> impl Iterator<Item = Node> {
    let serves = |it: &Container| matches!(it.role(), ContainerRole::Main | ContainerRole::Sidecar);
    workload.containers().filter(serves).flat_map(|container| container.get("ports").items())
}

fn protocol(port: Node) -> &'static str {
    port.get("protocol").text().unwrap_or("TCP")
}
