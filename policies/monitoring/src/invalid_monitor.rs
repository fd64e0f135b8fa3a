use plimsoll_sdk::prelude::*;
use relations::monitors::{self, MOST_TARGETS, POD_MONITOR, SERVICE_MONITOR};
use relations::ports::{INJECTED, declarations, servers};

use crate::promql::milliseconds;

/// A ServiceMonitor or a PodMonitor scrapes a port that is not there, or cannot be used.
///
/// The server accepts it. The operator then rejects it, or it finds no target, and the metrics and
/// their alerts are silently absent.
///
/// ```yaml
/// endpoints:
///   - port: "9090"          # this is the name of a port, and the Service's is `metrics`
///     interval: 15s
///     scrapeTimeout: 30s    # longer than the interval
/// ```
///
/// Name a port of the Service or, in a PodMonitor or as `targetPort`, of a container:
///
/// ```yaml
///   - {port: metrics, interval: 30s, scrapeTimeout: 10s}
/// ```
///
/// A port that is on nothing is an error if no other endpoint works and the targets come with the
/// monitor, and otherwise a warning. These are warnings too: labels straight under `selector`, which
/// then selects everything; an endpoint without a port beside others; and plain HTTP to a port that is
/// named for HTTPS.
///
/// It leaves alone a monitor that selects nothing in the input, such as the Services that an operator
/// makes, and the ports of injected sidecars.
#[rule(
    severity = "error",
    kinds = ["PodMonitor.monitoring.coreos.com", "ServiceMonitor.monitoring.coreos.com"],
    context = ["workloads", "Service"]
)]
fn invalid_monitor(set: &Set, report: &mut Report) {
    for monitor in set.checked(SERVICE_MONITOR).chain(set.checked(POD_MONITOR)) {
        for endpoint in monitors::endpoints(monitor) {
            check_timeout(endpoint, report);
            check_form(endpoint, report);
        }
        let mut keys = monitor.at("/spec/selector").entries();
        match keys.find(|(key, value)| !key.starts_with("match") && value.as_str().is_some()) {
            Some((key, field)) => {
                report
                    .at(field, format!("{monitor} has the label `{key}` straight under `selector`, where it is dropped"))
                    .help("put it under `selector.matchLabels`")
                    .by_default(Severity::Warning);
            }
            None => check_ports(set, monitor, report),
        }
    }
}

fn check_timeout(endpoint: Node, report: &mut Report) {
    let length = |field: Node| milliseconds(field.text()?);
    let (interval, timeout) = (endpoint.get("interval"), endpoint.get("scrapeTimeout"));
    if length(interval).zip(length(timeout)).is_some_and(|(interval, timeout)| timeout > interval) {
        let monitor = endpoint.object();
        report
            .at(interval, format!("{monitor} scrapes every {interval} with a timeout of {timeout}, so the operator rejects it"))
            .help("make `scrapeTimeout` no longer than `interval`")
            .related(timeout, "the timeout");
    }
}

fn check_form(endpoint: Node, report: &mut Report) {
    let monitor = endpoint.object();
    let has_port =
        |it: Node| ["port", "portNumber", "targetPort"].iter().any(|key| !it.get(key).is_empty());
    let is_relabelled = !endpoint.get("relabelings").is_empty();
    // A stray dash cuts one endpoint in two, and leaves the first half with nothing but its port.
    let is_bare_port = |it: Node| has_port(it) && it.entries().count() == 1;
    if !has_port(endpoint)
        && !is_relabelled
        && monitors::endpoints(monitor).take(MOST_TARGETS).any(is_bare_port)
    {
        report
            .at(endpoint, format!("an endpoint of {monitor} has no port, so it scrapes every port"))
            .help("remove the dash that starts it, if it is part of its neighbour, or give it a `port`")
            .by_default(Severity::Warning);
    }
    let port = endpoint.get("port");
    let is_secure = port.text().is_some_and(|it| it.split('-').any(|word| word == "https"));
    if is_secure
        && !is_relabelled
        && endpoint.get("scheme").text().is_none_or(|it| it.eq_ignore_ascii_case("http"))
    {
        report
            .at(port, format!("{monitor} scrapes the port `{port}` with plain HTTP"))
            .help("set `scheme: https`, with a `tlsConfig`")
            .key("scheme")
            .by_default(Severity::Warning);
    }
}

fn check_ports(set: &Set, monitor: Object, report: &mut Report) {
    let targets = monitors::targets(set, monitor, monitors::MOST_TARGETS);
    let is_beside = |it: &Object| it.application() == monitor.application();
    let is_evidence = |it: &&Object| {
        let is_pods = it.as_workload().is_some();
        is_beside(it)
            || set.is_complete(if is_pods { "workloads" } else { "Service" }, it.namespace())
    };
    let is_broad =
        Selector::new(monitor.at("/spec/selector")).is_empty() || targets.len() >= MOST_TARGETS;
    let Some(&witness) = targets.iter().filter(|_| !is_broad).find(is_evidence) else { return };

    let endpoints = monitors::endpoints(monitor);
    let dead: Vec<_> = endpoints.clone().filter_map(|it| dead_port(set, it, &targets)).collect();
    let is_certain = dead.len() == endpoints.count()
        && !monitor.at("/spec/namespaceSelector/any").is_true()
        && !targets.iter().any(|it| it.is_custom())
        && !may_be_for_an_operators_target(set, monitor, &targets);
    for (field, what, help) in dead {
        let ports = witness.as_workload().and_then(|it| declarations(it).next());
        let finding = report
            .at(
                field,
                format!(
                    "{monitor} scrapes the port `{field}`, which is on no {what} that it selects"
                ),
            )
            .help(help)
            .related(ports.unwrap_or(witness.at("/spec/ports")), format!("it selects {witness}"));
        if !is_certain {
            finding.at_most(Severity::Warning);
        }
    }
}

/// Whether it is named like something that an operator makes, and what it selects here only shares the labels.
fn may_be_for_an_operators_target(set: &Set, monitor: Object, targets: &[Object]) -> bool {
    targets.iter().all(|it| it.name() != monitor.name() && it.file() != monitor.file())
        && set.operator_may_create(targets[0].namespace(), monitor.name())
}

/// The field of a port that no target has, what lacks it, and the remedy.
fn dead_port(
    set: &Set,
    endpoint: Node,
    targets: &[Object],
) -> Option<(Node, &'static str, &'static str)> {
    let (name, is_of_pods) = (endpoint.get("port"), endpoint.object().is(POD_MONITOR));
    let field = if name.is_empty() { endpoint.get("targetPort") } else { name };
    // The operator puts the name into a regular expression.
    let is_literal = |it: &str| it.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let wanted = field.text().filter(|it| is_literal(it) && !INJECTED.contains(it))?;
    let has_it = |port: Node| port.get("name") == wanted || port.get("name").is_placeholder();
    if !is_of_pods && !name.is_empty() {
        let is_there = targets.iter().flat_map(|it| it.at("/spec/ports").items()).any(has_it);
        let help = "use the `name` of one of the Service's ports, and give that port a name if it has none";
        return (!is_there).then_some((field, "Service", help));
    }
    let behind =
        |it: &Object| it.as_workload().map_or_else(|| servers(set, *it).to_vec(), |own| vec![own]);
    let pods: Vec<_> = targets.iter().flat_map(behind).collect();
    let is_number = name.is_empty() && wanted.parse::<u16>().is_ok();
    let is_there =
        is_number || pods.is_empty() || pods.into_iter().flat_map(declarations).any(has_it);
    (!is_there).then_some((field, "pod", "use the `name` of a port that a container declares"))
}
