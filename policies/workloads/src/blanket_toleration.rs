use plimsoll_sdk::prelude::*;

const FAILED_NODE_TAINTS: [&str; 2] =
    ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

#[settings]
struct Settings {
    /// Globs of the namespaces to check. A workload without a namespace matches only `*`.
    namespaces: Vec<String>,
    /// Globs on `namespace/name` of the workloads that may stay on a failed node.
    allow: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { namespaces: vec!["*".into()], allow: Vec::new() }
    }
}

/// A workload tolerates a failed node for ever, so its pods are never moved.
///
/// Kubernetes evicts pods from a node that stays unready or unreachable, and starts them elsewhere.
/// A toleration of those taints, or of every taint, with no time limit turns that off: the pods
/// stay on the dead node, and nothing replaces them.
///
/// ```yaml
/// tolerations:
///   - operator: Exists        # every taint, for ever
/// ```
///
/// Name the taint that you mean, or limit the effect or the time:
///
/// ```yaml
/// tolerations:
///   - {operator: Exists, effect: NoSchedule}
///   - {operator: Exists, effect: NoExecute, tolerationSeconds: 120}
/// ```
///
/// It leaves alone DaemonSets, static pods and pods pinned with `nodeName`, which have nowhere else
/// to go, and workloads with `ownerReferences`, whose owner is the place to report.
#[rule(severity = "warning")]
fn blanket_toleration(workload: Workload, report: &mut Report, settings: &Settings) {
    for toleration in workload.pod_spec().get("tolerations").items() {
        let Some(taint) = tolerated_for_ever(toleration) else { continue };
        if belongs_to_its_node(workload) || workload.is_owned() || !settings.covers(workload) {
            return;
        }
        let message = format!(
            "{workload} tolerates {taint} with no time limit, so its pods stay on a failed node"
        );
        report.at(toleration, message).help(
            "set `effect: NoExecute` with `tolerationSeconds`, or `effect: NoSchedule` if the pods \
             only need to be scheduled there",
        );
    }
}

/// Names what is tolerated, if that stops eviction from a failed node.
fn tolerated_for_ever(toleration: Node) -> Option<String> {
    let (key, effect) = (toleration.get("key"), toleration.get("effect"));
    if toleration.get("tolerationSeconds").exists() || !(effect.is_empty() || effect == "NoExecute")
    {
        return None;
    }
    let is_any_value = toleration.get("operator") == "Exists";
    if key.is_empty() {
        return is_any_value.then(|| "every taint".into());
    }
    let taint = FAILED_NODE_TAINTS.into_iter().find(|taint| key == *taint)?;
    (is_any_value || toleration.get("value").is_empty()).then(|| format!("`{taint}`"))
}

fn belongs_to_its_node(workload: Workload) -> bool {
    // The suffix takes in the per-node kinds of other groups, when `[[workload]]` names them.
    workload.kind().ends_with("DaemonSet")
        || workload.pod_spec().get("nodeName").text().is_some()
        || is_static_pod(workload)
}

fn is_static_pod(workload: Workload) -> bool {
    workload.is("Pod")
        && (workload.annotations().get("kubernetes.io/config.mirror").exists()
            || workload.annotation("kubernetes.io/config.source").is_some_and(|it| it != "api")
            || workload.pod_spec().get("priorityClassName") == "system-node-critical")
}

impl Settings {
    fn covers(&self, workload: Workload) -> bool {
        let namespace = workload.namespace().unwrap_or_default();
        let name = [namespace, workload.name()].join("/");
        self.namespaces.iter().any(|glob| matches_glob(glob, namespace))
            && !self.allow.iter().any(|glob| matches_glob(glob, &name))
    }
}
