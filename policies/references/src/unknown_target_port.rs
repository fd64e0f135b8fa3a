mod numbers;

use plimsoll_sdk::prelude::*;
use relations::certainty::is_evidence;
use relations::ports::{INJECTED, declarations, pod_selector, protocol, servers};
use rustc_hash::FxHashSet;

use crate::lookups::selections::{Selection, distinct};
use crate::lookups::services::SERVICE;

/// A name and a protocol.
type Port = (&'static str, &'static str);

/// A Service's `targetPort` is on none of the pods that it selects.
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
/// A number gets a warning if the pods declare it only for another protocol, or if they do not mention it
/// while no Service sends to a port that they do declare. A port for metrics beside others is a note, since
/// charts often keep it when its exporter is off.
///
/// It leaves alone other numbers, since a port needs no declaration; a Service that selects nothing, or only Jobs
/// in a partial input; and the ports that Istio, Linkerd, Dapr and Knative add to a pod.
#[rule(severity = "error", kinds = ["Service", "workloads"])]
fn unknown_target_port(set: &Set, report: &mut Report) {
    set.checked(SERVICE).for_each(|service| check_protocols(set, service, report));
    numbers::check(set, report);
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
            let finding = report
                .at(field, message)
                .help("use the name and protocol of a container's port, or the port's number")
                .related(first, format!("the Service selects {workload}"));
            if name.contains("metrics") && field.object().at("/spec/ports").items().count() > 1 {
                finding.by_default(Severity::Note);
            }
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

/// A number needs no declaration, but one that is declared only for the other protocol is not served.
fn check_protocols(set: &Set, service: Object, report: &mut Report) {
    let ports = service.at("/spec/ports").items();
    let target = |port: Node| port.get("targetPort").or(port.get("port"));
    let pods = servers(set, service);
    for port in ports.clone().filter(|it| target(*it).as_i64().is_some()) {
        let declared = pods.iter().flat_map(|it| declarations(*it));
        let mut declared = declared.filter(|it| it.get("containerPort") == target(port));
        // A Service that has both protocols knows more than the declaration does.
        let is_sent_to = |other: Node| {
            ports.clone().any(|it| target(it) == target(port) && protocol(it) == protocol(other))
        };
        if let Some(other) = declared.clone().next()
            && !declared.any(|it| is_sent_to(it) || is_placeholder(protocol(it)))
            && !is_placeholder(protocol(port))
        {
            let (number, workload) = (target(port), other.object());
            let message = format!(
                "{service} sends {} to port {number}, which {workload} declares only for {}",
                protocol(port),
                protocol(other)
            );
            report
                .at(number, message)
                .help("give both the same `protocol`; the default is TCP")
                .related(other, "the container's port")
                .at_most(Severity::Warning);
        }
    }
}
