use plimsoll_sdk::prelude::*;
use relations::command_line::hosts_called;

/// A pod calls a Service by name, and asks a DNS server that does not know Services.
///
/// A pod on the node's network uses the node's resolver, unless its `dnsPolicy` says otherwise. So
/// does any pod with the policy `Default`, which is not the default.
///
/// ```yaml
/// hostNetwork: true    # the fix: add `dnsPolicy: ClusterFirstWithHostNet`
/// containers:
///   - env: [{name: LEDGER_URL, value: "http://ledger.shop.svc:8080"}]
/// ```
///
/// It reads the hosts in arguments and variables: those with `.svc`, and the names of Services in the
/// input. It leaves alone a pod with `hostAliases`, or with name servers in `dnsConfig`.
#[rule(severity = "warning", kinds = ["workloads", "Service"])]
fn no_cluster_dns(set: &Set, report: &mut Report) {
    for workload in set.checked_workloads() {
        let pod = workload.pod_spec();
        let (policy, is_on_node) = (pod.get("dnsPolicy"), pod.get("hostNetwork").is_true());
        let asks_node =
            policy == "Default" || (is_on_node && (policy.is_empty() || policy == "ClusterFirst"));
        if !asks_node
            || !pod.get("hostAliases").is_empty()
            || !pod.at("/dnsConfig/nameservers").is_empty()
        {
            continue;
        }
        let is_service = |host: &str| {
            host.ends_with(".svc")
                || host.contains(".svc.")
                || set.get("Service", workload.namespace(), host).is_some()
        };
        if let Some((field, host)) =
            workload.containers().flat_map(hosts_called).find(|it| is_service(it.1))
        {
            let policy = if is_on_node { "ClusterFirstWithHostNet" } else { "ClusterFirst" };
            report
                .at(
                    field,
                    format!("{workload} calls `{host}`, which the node's resolver does not know"),
                )
                .help(format!("set `dnsPolicy: {policy}`"));
        }
    }
}
