mod listeners;

use listeners::{is_loopback, listeners};
use plimsoll_sdk::prelude::*;
use relations::command_line::texts;
use relations::pod_needs::{CONFIG_MAP, SECRET, pod_needs};
use rustc_hash::FxHashMap;

/// Of the workloads behind a Service, and of the Services before a workload, only so many are read.
const MOST_PEERS: usize = 8;

/// A probe or a Service sends to a port on which the container evidently does not listen.
///
/// The pod never becomes ready, or connections are refused. Charts get there by using one value for
/// the Service's port, the container's port and the probe, when the program is told only one of them.
///
/// ```yaml
/// env: [{name: PORT, value: "3000"}]
/// ports: [{name: http, containerPort: 8080}]    # should be 3000
/// readinessProbe: {httpGet: {path: /, port: http}}
/// ```
///
/// A port needs no declaration, so it takes more than a missing one:
///
/// - A probe's number is nowhere else in the pod, and is the Service's own port, or 80, or another
///   probe asks a declared port for the same path.
/// - A flag or variable such as `--listen-address` or `PORT` names another port than the only declared one.
/// - The program is told to listen on `127.0.0.1` only, or a probe's `host` is that, which is the node.
///
/// A number that any argument, variable or ConfigMap of the pod mentions counts as served.
#[rule(severity = "warning", kinds = ["workloads", "Service", "ConfigMap"])]
fn port_not_served(set: &Set, report: &mut Report) {
    let mut fronts = FxHashMap::<Object, Vec<Object>>::default();
    for service in set.checked("Service").filter(|it| !it.at("/spec/selector").is_empty()) {
        let selector = Selector::from_labels(service.at("/spec/selector"));
        for workload in set.select_pods(service.namespace(), &selector).take(MOST_PEERS) {
            let services = fronts.entry(*workload).or_default();
            services.extend((services.len() < MOST_PEERS).then_some(service));
        }
    }
    let mut numbers = FxHashMap::default();
    for workload in set.checked_workloads().filter(|it| !it.is_custom()) {
        let services = fronts.get(&workload.object()).into_iter().flatten();
        let service_ports = services.flat_map(|it| it.at("/spec/ports").items()).collect();
        let mut pod = Pod { set, workload, service_ports, numbers: &mut numbers };
        for container in workload.containers().filter(|it| it.role() != ContainerRole::Init) {
            if !pod.check_probes(container, report) {
                pod.check_listeners(container, report);
            }
        }
    }
}

struct Pod<'a> {
    set: &'a Set,
    workload: Workload,
    service_ports: Vec<Node>,
    /// The numbers in each ConfigMap and workload that has been searched, sorted.
    numbers: &'a mut FxHashMap<Object, Vec<u16>>,
}

impl Pod<'_> {
    /// Whether it found a fault.
    fn check_probes(&mut self, container: Container, report: &mut Report) -> bool {
        for (probe, handler) in handlers(container) {
            let (field, host) = (handler.get("port"), handler.get("host"));
            if host.text().is_some_and(is_loopback) && !self.is_on_node() {
                report
                    .at(
                        host,
                        format!("the {probe} of {container} calls `{host}`, which is the node"),
                    )
                    .help("remove `host`, and have the program listen on the pod's address");
                return true;
            }
            let Some(number) = field.as_i64().filter(|_| host.is_empty()) else { continue };
            if container.get("ports").is_empty() || self.declares(number) {
                continue;
            }
            let is_outer =
                |it: &&Node| it.get("port") == field && it.get("targetPort").or(field) != field;
            let is_twin = |(_, other): &(&str, Node)| {
                handler.get("path").exists()
                    && other.get("path") == handler.get("path")
                    && other.get("port").as_i64().is_none_or(|it| self.declares(it))
            };
            let is_suspect = number == 80
                || self.service_ports.iter().any(|it| is_outer(&it))
                || handlers(container).any(|it| is_twin(&it));
            if is_suspect && !self.mentions(number) {
                report
                    .at(field, format!("the {probe} of {container} calls port {number}, which its pod does not have"))
                    .related(container.get("ports"), "the container's ports")
                    .help("probe one of the container's ports, best by its name");
                return true;
            }
        }
        false
    }

    fn check_listeners(&mut self, container: Container, report: &mut Report) {
        let mut ports = container.get("ports").items();
        let (first, is_only) = (ports.next(), ports.next().is_none());
        let Some(first) = first else { return };
        for listener in listeners(container) {
            let (key, number) = (listener.setting.key, listener.port);
            let (message, help) = if listener.is_on_loopback {
                let is_proxied = self.workload.containers().nth(1).is_some();
                if self.is_on_node() || is_proxied || !self.is_called(container, number) {
                    continue;
                }
                (
                    format!(
                        "`{key}` has {container} listen on loopback, where callers of port {number} cannot reach it"
                    ),
                    "listen on all addresses",
                )
            } else {
                let Some(declared) = first.get("containerPort").as_i64() else { continue };
                let is_for_metrics =
                    first.get("name").text().is_some_and(|it| it.contains("metric"));
                if !is_only
                    || (is_for_metrics && !key.contains("listen"))
                    || self.declares(number)
                    || self.is_called(container, number)
                    || !self.is_called(container, declared)
                    || self.mentions(declared)
                {
                    continue;
                }
                (
                    format!(
                        "`{key}` has {container} listen on port {number}, and its callers use {declared}"
                    ),
                    "use one value for both",
                )
            };
            report
                .at(listener.setting.field, message)
                .related(container.get("ports"), "its ports")
                .help(help);
            return;
        }
    }

    fn is_on_node(&self) -> bool {
        self.workload.pod_spec().get("hostNetwork").is_true()
    }

    fn declares(&self, number: i64) -> bool {
        let mut ports = self.workload.containers().flat_map(|it| it.get("ports").items());
        ports.any(|it| it.get("containerPort").as_i64().is_none_or(|own| own == number))
    }

    /// Whether one of the container's probes, or a Service, sends to this port.
    fn is_called(&self, container: Container, number: i64) -> bool {
        let mut ports = container.get("ports").items();
        let name = ports
            .find(|it| it.get("containerPort").as_i64() == Some(number))
            .and_then(|it| it.get("name").text());
        let targets = self.service_ports.iter().map(|it| it.get("targetPort").or(it.get("port")));
        let mut callers =
            handlers(container).map(|(_, handler)| handler.get("port")).chain(targets);
        callers.any(|it| it.as_i64() == Some(number) || (name.is_some() && it.text() == name))
    }

    /// Whether the pod may be told of this number. A Secret or an absent ConfigMap may hold anything.
    fn mentions(&mut self, number: i64) -> bool {
        let (workload, number) = (self.workload, u16::try_from(number).unwrap_or_default());
        let mut has = |holder: Object, texts: &mut dyn Iterator<Item = &str>| {
            let numbers = self.numbers.entry(holder).or_insert_with(|| numbers_in(texts));
            numbers.binary_search(&number).is_ok()
        };
        has(*workload, &mut workload.containers().flat_map(texts).map(|(_, text)| text))
            || pod_needs(workload).iter().any(|need| match need.kind {
                CONFIG_MAP => {
                    self.set.get(CONFIG_MAP, workload.namespace(), need.name).is_none_or(|map| {
                        has(map, &mut map.get("data").entries().filter_map(|(_, it)| it.as_str()))
                    })
                }
                SECRET => need.volume.is_some(),
                _ => false,
            })
    }
}

fn handlers(container: Container) -> impl Iterator<Item = (&'static str, Node)> {
    ["readinessProbe", "livenessProbe", "startupProbe"].into_iter().filter_map(move |name| {
        let probe = Some(container.get(name)).filter(|probe| probe.exists())?;
        Some((name, probe.get("httpGet").or(probe.get("tcpSocket")).or(probe.get("grpc"))))
    })
}

fn numbers_in(texts: &mut dyn Iterator<Item = &str>) -> Vec<u16> {
    let runs = texts.flat_map(|text| text.split(|c: char| !c.is_ascii_digit()));
    let mut numbers: Vec<_> = runs.filter_map(|digits| digits.parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}
