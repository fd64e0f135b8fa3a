mod policies;

use std::collections::BTreeSet;

use plimsoll_sdk::prelude::*;
use policies::{Direction, Isolation, Policies, Port};
use relations::command_line::hosts_called;
use relations::links::Port as RowPort;
use relations::monitors::{self, POD_MONITOR, SERVICE_MONITOR};
use relations::pod_needs::{CONFIG_MAP, pod_needs};
use relations::ports::{declarations, protocol, servers};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lookups::backends;
use crate::lookups::host_names::{self, CLUSTER_DOMAIN, HostName};
use crate::lookups::services::SERVICE;

/// Policies of these kinds can allow what NetworkPolicies do not.
const PLUGIN_KINDS: [&str; 6] = [
    "*.crd.antrea.io",
    "*.crd.projectcalico.org",
    "*.policy.networking.k8s.io",
    "*.projectcalico.org",
    "CiliumClusterwideNetworkPolicy.cilium.io",
    "CiliumNetworkPolicy.cilium.io",
];

/// A monitor that selects more is meant for whatever lets it in.
const MOST_MONITORED: usize = 3;

/// OpenShift's DNS pods listen on the second.
const DNS_PORTS: [i64; 2] = [53, 5353];

/// NetworkPolicies cut a pod off from DNS, from a Service that it calls, or from what is sent to it.
///
/// Everything is accepted and the pods start. Then names do not resolve, or connections time out.
///
/// ```yaml
/// kind: NetworkPolicy
/// spec:
///   podSelector: {matchLabels: {app: till}}    # which has LEDGER_URL=http://ledger:80
///   policyTypes: [Egress]
/// ```
///
/// Allow DNS over UDP, and each peer. A policy names the port of the pod, not that of the Service:
///
/// ```yaml
///   egress:
///     - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
///     - to: [{podSelector: {matchLabels: {app: ledger}}}]
///       ports: [{port: 8080}]
/// ```
///
/// A pod calls the hosts that are in its variables and arguments, or in a ConfigMap that only it uses.
/// Ingresses, routes, webhooks, monitors and LoadBalancer Services send to a pod, and are blocked if no
/// rule opens their port for anybody.
///
/// Policies add up, so it judges only pods that come with their policy, or where the input is complete
/// for NetworkPolicies. It leaves alone pods on the host's network, and an input with the policies of
/// Cilium, Calico or Antrea or with an AdminNetworkPolicy. An `ipBlock` is taken to allow any pod.
#[rule(severity = "warning", kinds = ["*", "NetworkPolicy"])]
fn traffic_blocked(set: &Set, report: &mut Report) {
    if !set.has("NetworkPolicy") || PLUGIN_KINDS.iter().any(|it| set.has(it)) {
        return;
    }
    let mut check =
        Check { set, policies: Policies::new(set), report, reported: FxHashSet::default() };
    let calls = calls(set);
    let callers: FxHashSet<_> = calls.iter().map(|(caller, _)| caller.object()).collect();
    for workload in set.nearby_workloads().filter(|it| !it.is_owned()) {
        check.dns(workload, callers.contains(&workload));
    }
    for (caller, host) in &calls {
        check.call(*caller, host);
    }
    check.backends();
    check.monitors();
}

/// Each host name in the set, with the workload that is told it.
fn calls(set: &Set) -> Vec<(Workload, HostName)> {
    let mut readers = FxHashMap::<_, Option<Workload>>::default();
    for workload in set.nearby_workloads().filter(|it| !it.is_owned()) {
        for need in pod_needs(workload).into_iter().filter(|it| it.kind == CONFIG_MAP) {
            let reader = readers.entry((workload.namespace(), need.name)).or_insert(Some(workload));
            *reader = reader.filter(|it| **it == *workload);
        }
    }
    let with_caller = |host: HostName| {
        let object = host.service.field.object();
        let caller = object
            .as_workload()
            .or_else(|| *readers.get(&(object.namespace(), object.name()))?)?;
        // A short name may be any word, unless a Service has it.
        let is_host =
            !host.is_short || set.get(SERVICE, host.service.namespace, host.service.name).is_some();
        (is_host && !caller.is_owned()).then_some((caller, host))
    };
    host_names::nearby(set, CLUSTER_DOMAIN).into_iter().filter_map(with_caller).collect()
}

struct Check<'a> {
    set: &'a Set,
    policies: Policies<'a>,
    report: &'a mut Report,
    reported: FxHashSet<(Object, String)>,
}

impl Check<'_> {
    fn dns(&mut self, workload: Workload, calls_a_service: bool) {
        let Some(egress) = self.policies.isolation(workload, Direction::Egress) else { return };
        let is_name = |host: &str| {
            host.contains('.') && host.ends_with(char::is_alphabetic) && !is_placeholder(host)
        };
        let calls_a_host =
            || workload.containers().flat_map(hosts_called).any(|(_, it)| is_name(it));
        let is_open = DNS_PORTS.into_iter().any(|number| {
            egress.allows_abroad(Port { number, name: Some("dns"), protocol: "UDP" })
        });
        let has_own_resolver = workload.pod_spec().get("dnsPolicy") == "None";
        if !is_open
            && !has_own_resolver
            && (calls_a_service || egress.names_pods() || calls_a_host())
        {
            let help =
                "add an egress rule for port 53, with `protocol: UDP` and with `protocol: TCP`";
            self.blocked(&egress, workload.into(), format!("{workload} from reaching DNS"), help);
        }
    }

    fn call(&mut self, caller: Workload, host: &HostName) {
        let Some(&service) = self.set.resolve(SERVICE, host.service).first() else { return };
        let is_wanted =
            |port: Node| host.port.is_none_or(|it| it.parse().ok() == port.get("port").as_i64());
        let ends = self.ends(service, &is_wanted);
        // A pod is often told its own address, to pass on to others.
        if ends.is_empty() || ends.iter().any(|(server, _)| **server == *caller) {
            return;
        }
        let traffic = || format!("{caller} from calling {service}");
        if let Some(egress) = self.policies.isolation(caller, Direction::Egress)
            && !ends.iter().any(|(server, port)| egress.allows(*port, Some(*server)))
        {
            let help = format!("add an egress rule for port {} of {}", ends[0].1.number, ends[0].0);
            self.blocked(&egress, host.service.field, traffic(), &help);
        } else if let Some(ingress) = self.closed(&ends, Some(caller)) {
            let help = format!(
                "add an ingress rule for port {} from the pods of {caller}",
                ends[0].1.number
            );
            self.blocked(&ingress, host.service.field, traffic(), &help);
        }
    }

    fn backends(&mut self) {
        for backend in backends::nearby(self.set) {
            let Some(&service) = self.set.resolve(SERVICE, backend.reference).first() else {
                continue;
            };
            let wanted = backends::wanted_port(backend);
            let is_wanted = |port: Node| {
                let is_on_pods = matches!(backend.row.port, RowPort::OfEndpoints(_));
                let keys = ["name", if is_on_pods { "targetPort" } else { "port" }];
                wanted.is_none_or(|wanted| keys.iter().any(|key| port.get(key).value() == wanted))
            };
            self.sent(backend.reference.field, &self.ends(service, &is_wanted));
        }
        for service in self.set.nearby(SERVICE).filter(|it| it.at("/spec/type") == "LoadBalancer") {
            self.sent(service.at("/spec/type"), &self.ends(service, &|_| true));
        }
    }

    fn monitors(&mut self) {
        // A monitor may select every namespace, and name none.
        let judges_a_policy = self.set.checked("NetworkPolicy").next().is_some();
        let reaches =
            |it: &Object| judges_a_policy && it.at("/spec/namespaceSelector/any").is_true();
        let of_kind = |kind| self.set.nearby(kind).chain(self.set.all(kind).filter(reaches));
        for monitor in BTreeSet::from_iter(of_kind(SERVICE_MONITOR).chain(of_kind(POD_MONITOR))) {
            let targets = monitors::targets(self.set, monitor, MOST_MONITORED + 1);
            if targets.len() > MOST_MONITORED {
                continue;
            }
            for name in
                monitors::endpoints(monitor).map(|it| it.get("port")).filter(|it| it.exists())
            {
                let ends = targets.iter().flat_map(|target| match target.as_workload() {
                    None => self.ends(*target, &|port| port.get("name") == name),
                    Some(workload) => {
                        let declared = declarations(workload).filter(|it| it.get("name") == name);
                        let port = |it: Node| {
                            let number = it.get("containerPort").as_i64()?;
                            Some((
                                workload,
                                Port { number, name: name.text(), protocol: protocol(it) },
                            ))
                        };
                        declared.filter_map(port).collect()
                    }
                });
                self.sent(name, &ends.collect::<Vec<_>>());
            }
        }
    }

    /// The pods and ports behind some ports of a Service.
    fn ends(&self, service: Object, is_wanted: &dyn Fn(Node) -> bool) -> Vec<(Workload, Port)> {
        let ports = service.at("/spec/ports").items().filter(|it| is_wanted(*it));
        let behind =
            |server| ports.clone().filter_map(move |it| Some((server, Port::behind(it, server)?)));
        servers(self.set, service).iter().copied().flat_map(behind).collect()
    }

    /// The policies of the first end, if every end is closed.
    fn closed(&self, ends: &[(Workload, Port)], caller: Option<Workload>) -> Option<Isolation> {
        let closed = |&(server, port): &(Workload, Port)| {
            self.policies
                .isolation(server, Direction::Ingress)
                .filter(|it| !it.allows(port, caller))
        };
        ends.iter().map(closed).collect::<Option<Vec<_>>>()?.into_iter().next()
    }

    fn sent(&mut self, field: Node, ends: &[(Workload, Port)]) {
        let Some(ingress) = self.closed(ends, None) else { return };
        let (server, Port { number, .. }) = ends[0];
        let traffic = format!("{} from reaching port {number} of {server}", field.object());
        let help = format!(
            "add an ingress rule for port {number}, which is the pod's and not the Service's"
        );
        self.blocked(&ingress, field, traffic, &help);
    }

    /// Reports at the policy or, if only the other side is being checked, there.
    fn blocked(&mut self, isolation: &Isolation, need: Node, traffic: String, help: &str) {
        let (policy, spec) = (isolation.policy, isolation.policy.get("spec"));
        let at_policy = spec.get("policyTypes").or(policy.into());
        let (place, other) =
            if policy.is_checked() { (at_policy, need) } else { (need, at_policy) };
        if place.object().is_checked() && self.reported.insert((policy, traffic.clone())) {
            self.report
                .at(place, format!("{policy} keeps {traffic}"))
                .help(help)
                .related(other, format!("{} is the other side", other.object()))
                .key(traffic);
        }
    }
}
