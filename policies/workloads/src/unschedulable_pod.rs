use plimsoll_sdk::prelude::*;

use crate::fields::placement::{REQUIRED, node_terms};

const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
const MASTER: &str = "node-role.kubernetes.io/master";

/// What people write for a well-known label of nodes or its value, and what nodes have.
const WRONG_KEYS: [(&str, &str); 5] = [
    ("kubernetes.io/host", "kubernetes.io/hostname"),
    ("kubernetes.io/region", "topology.kubernetes.io/region"),
    ("kubernetes.io/zone", "topology.kubernetes.io/zone"),
    ("node.kubernetes.io/hostname", "kubernetes.io/hostname"),
    ("topology.kubernetes.io/hostname", "kubernetes.io/hostname"),
];
const WRONG_VALUES: [(&str, &str); 5] = [
    ("Linux", "linux"),
    ("Windows", "windows"),
    ("aarch64", "arm64"),
    ("x86-64", "amd64"),
    ("x86_64", "amd64"),
];

/// A pod asks for nodes that do not exist, or that will not take it.
///
/// It stays `Pending`, or its pods are not spread as meant:
///
/// - It must run on the control plane, and does not tolerate that taint.
/// - In a chart or in `kube-system`, it knows the control plane only as `master`, which kubeadm dropped in
///   1.24 and 1.25. OpenShift still has that name, so its workloads are left alone.
/// - It names a label or a value that no node has, such as `kubernetes.io/zone` or `x86_64`.
///
/// ```yaml
/// nodeSelector: {node-role.kubernetes.io/control-plane: ""}
/// tolerations:    # the fix
///   - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
/// ```
///
/// These are warnings, since a cluster may label and taint its nodes in any way.
#[rule(severity = "warning")]
fn unschedulable_pod(workload: Workload, report: &mut Report) {
    let pod = workload.pod_spec();
    for (key, field) in pod.get("nodeSelector").entries() {
        check_spelling(report, field, key, &WRONG_KEYS);
        if key.ends_with("kubernetes.io/os") || key.ends_with("kubernetes.io/arch") {
            check_spelling(report, field, field.as_str().unwrap_or_default(), &WRONG_VALUES);
        }
    }
    let affinities = ["podAffinity", "podAntiAffinity"].map(|key| pod.get("affinity").get(key));
    let terms = affinities.into_iter().flat_map(|it| it.get(REQUIRED).items());
    for term in terms.chain(pod.get("topologySpreadConstraints").items()) {
        let field = term.get("topologyKey");
        check_spelling(report, field, field.as_str().unwrap_or_default(), &WRONG_KEYS);
    }
    check_control_plane(workload, report);
}

fn check_spelling(report: &mut Report, field: Node, text: &str, slips: &[(&str, &str)]) {
    if let Some((_, meant)) = slips.iter().find(|(slip, _)| *slip == text) {
        let message = format!("{} asks for `{text}`, which nodes do not have", field.object());
        report.at(field, message).help(format!("write `{meant}`"));
    }
}

fn check_control_plane(workload: Workload, report: &mut Report) {
    let Some(field) = demand(workload, &[CONTROL_PLANE, MASTER]) else { return };
    let tolerates = |taint: &str| {
        let mut keys = workload.pod_spec().get("tolerations").items().map(|it| it.get("key"));
        keys.any(|key| key.is_empty() || key.is_placeholder() || key == taint)
    };
    let is_for_kubeadm = (workload.chart_part().is_some()
        || workload.namespace() == Some("kube-system"))
        && workload.run().kube_version().is_none_or(|version| version >= (1, 25))
        && !workload.node().to_string().contains("openshift");
    if !tolerates(CONTROL_PLANE) && (is_for_kubeadm || !tolerates(MASTER)) {
        report
            .at(
                field,
                format!(
                    "{workload} must run on the control plane, and does not tolerate its taint"
                ),
            )
            .help(format!("add a toleration for `{CONTROL_PLANE}`"));
    } else if is_for_kubeadm && demand(workload, &[MASTER]).is_some() {
        report
            .at(
                field,
                format!("{workload} needs a node with `{MASTER}`, which kubeadm no longer sets"),
            )
            .help(format!("select `{CONTROL_PLANE}`"));
    }
}

/// The field that holds a pod to nodes with one of these labels.
fn demand(workload: Workload, labels: &[&str]) -> Option<Node> {
    let selector = workload.pod_spec().get("nodeSelector");
    let in_term = |term: Node| {
        term.get("matchExpressions").items().find(|it| {
            labels.iter().any(|label| it.get("key") == *label)
                && matches!(it.get("operator").as_str(), Some("Exists" | "In"))
        })
    };
    let mut in_terms = node_terms(workload).map(in_term);
    let in_every_term = in_terms.next().flatten().filter(|_| in_terms.all(|it| it.is_some()));
    labels.iter().map(|label| selector.get(label)).find(|it| it.exists()).or(in_every_term)
}
