use plimsoll_sdk::prelude::*;
use relations::selected_pods::selected_pods;
use rustc_hash::FxHashSet;

/// Marks of pods that Helm, Argo CD or a kubelet looks after.
const MANAGED: [&str; 3] =
    ["argocd.argoproj.io/hook", "helm.sh/hook", "kubernetes.io/config.mirror"];

/// Of the pods behind a Service, only so many are read.
const MOST_PODS: usize = 8;

/// A Service sends to a Pod that nothing owns.
///
/// Nothing brings the pod back once its node is drained or fails, or it is evicted. Most of its fields
/// cannot be updated either.
///
/// ```yaml
/// kind: Pod    # the fix: a Deployment with this as its template
/// metadata:
///   labels: {app: till}
/// ---
/// kind: Service
/// spec:
///   selector: {app: till}
/// ```
///
/// It leaves alone pods that are meant to end, hooks, and static pods: mirrors of them, and critical pods
/// on the node's network.
#[rule(severity = "warning", kinds = ["workloads", "Service"])]
fn bare_pod(set: &Set, report: &mut Report) {
    if !set.checked("Pod").any(is_bare) {
        return;
    }
    let mut seen = FxHashSet::default();
    for service in set.nearby("Service").filter(|it| !it.at("/spec/selector").is_empty()) {
        let field = service.at("/spec/selector");
        let selector = Selector::from_labels(field);
        for pod in selected_pods(set, service.namespace(), &selector).take(MOST_PODS) {
            if pod.is("Pod") && pod.is_checked() && is_bare(*pod) && seen.insert(*pod) {
                report
                    .at(
                        pod.get("kind"),
                        format!(
                            "{service} depends on {pod}, which nothing brings back once it is gone"
                        ),
                    )
                    .related(field, "selects it")
                    .help("make it the template of a Deployment or a StatefulSet");
            }
        }
    }
}

fn is_bare(pod: Object) -> bool {
    let spec = pod.get("spec");
    let is_static = spec.get("hostNetwork").is_true()
        && spec.get("priorityClassName").text().is_some_and(|it| it.starts_with("system-"));
    !pod.is_owned()
        && !is_static
        && spec.get("restartPolicy").text().is_none_or(|policy| policy == "Always")
        && !MANAGED.iter().any(|key| pod.annotations().has_key(key))
}
