use plimsoll_sdk::prelude::*;

/// The labels that Helm's conventions fill from Chart.yaml.
const VERSION_LABELS: [&str; 3] = ["app.kubernetes.io/version", "chart", "helm.sh/chart"];

/// A selector, or another field that cannot be updated, holds a chart's or application's version.
///
/// The first install works. The next version changes the label, the server refuses the update, and
/// someone has to delete the workload by hand.
///
/// ```yaml
/// kind: Deployment
/// spec:
///   selector:
///     matchLabels:
///       app.kubernetes.io/name: till
///       helm.sh/chart: till-1.4.2    # keep it on the pods only
/// ```
///
/// It knows `helm.sh/chart`, `chart` and `app.kubernetes.io/version`. It reads the selectors of
/// Deployments, StatefulSets and DaemonSets, the labels of claim templates, and the pod labels of a
/// chart's Job that is no hook and never expires. A Service's selector can be updated, but then drops
/// the old pods before the new ones are ready, so it counts too. An object with the version in its
/// name is left alone, as is one that Argo CD or Flux is told to replace.
#[rule(severity = "warning", kinds = ["Deployment", "StatefulSet", "DaemonSet", "Job", "Service"])]
fn unstable_selector(object: Object, report: &mut Report) {
    let spec = object.get("spec");
    let mut check = |labels: Node, place: &str, help: &str| {
        let mut versions = VERSION_LABELS.iter().map(|key| (key, labels.get(key)));
        if let Some((key, field)) = versions.find(|(_, field)| changes(*field, object))
            && !is_replaced(object)
        {
            let message =
                format!("the {place} of {object} holds `{key}`, which each release changes");
            report.at(field, message).help(help);
        }
    };
    match object.kind() {
        "Service" => check(spec.get("selector"), "selector", "select by labels that stay the same"),
        "Job" => {
            if object.chart_part().is_some() && !spec.get("ttlSecondsAfterFinished").exists() {
                let help =
                    "a Job cannot be updated: make it a hook, or put the revision in its name";
                check(spec.at("/template/metadata/labels"), "pod template", help);
            }
        }
        _ => {
            let help = "this field cannot be updated: keep only labels that stay the same";
            check(spec.get("selector").get("matchLabels"), "selector", help);
            for claim in spec.get("volumeClaimTemplates").items() {
                check(claim.at("/metadata/labels"), "claim template", help);
            }
        }
    }
}

fn changes(label: Node, object: Object) -> bool {
    label.text().is_some_and(|value| {
        let version = value.rsplit('-').find(|part| part.contains(|c: char| c.is_ascii_digit()));
        let name = object.name();
        // A Job's name often ends in the release's revision.
        let is_numbered = object.kind() == "Job" && name.ends_with(|c: char| c.is_ascii_digit());
        version.is_some_and(|it| !name.contains(it) && !name.contains(&it.replace('.', "-")))
            && !is_numbered
            && !name.is_empty()
    })
}

fn is_replaced(object: Object) -> bool {
    object.annotations().entries().any(|(key, value)| match key {
        "helm.sh/hook" | "argocd.argoproj.io/hook" | "kustomize.toolkit.fluxcd.io/force" => true,
        "argocd.argoproj.io/sync-options" => value.to_string().contains("Force=true"),
        _ => false,
    })
}
