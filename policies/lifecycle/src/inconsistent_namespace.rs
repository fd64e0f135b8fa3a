use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

/// A chart writes the namespace on a workload and not on its ServiceAccount, or the other way round.
///
/// `helm install` puts both in the release's namespace. But where the render is applied by something
/// else, as with `helm template | kubectl apply`, Tanka or Kustomize, the two can land in different
/// namespaces, and no pod is created.
///
/// ```yaml
/// kind: Deployment
/// metadata:
///   namespace: {{ .Release.Namespace }}
/// ---
/// kind: ServiceAccount
/// metadata:
///   name: till    # the fix: write the namespace here too
/// ```
///
/// A chart that writes it on neither is left alone. Plain manifests count if they are labelled as Helm's.
#[rule(severity = "warning", kinds = ["workloads", "ServiceAccount"])]
fn inconsistent_namespace(set: &Set, report: &mut Report) {
    let field = |object: Object| object.at("/metadata/namespace");
    let mut reported = FxHashSet::default();
    for workload in set.checked_workloads().filter(|it| is_from_chart(**it)) {
        let account = set.get("ServiceAccount", workload.namespace(), workload.account());
        let Some(account) = account.filter(|it| {
            it.is_checked() && is_from_chart(*it) && it.rendered_from() == workload.rendered_from()
        }) else {
            continue;
        };
        let (with, without) = match (field(*workload).is_empty(), field(account).is_empty()) {
            (false, true) => (*workload, account),
            (true, false) => (account, *workload),
            _ => continue,
        };
        if reported.insert(account) {
            report
                .at(without, format!("{without} names no namespace and {with} does, so only `helm install` keeps them together"))
                .related(field(with), "named here")
                .help("add `namespace: {{ .Release.Namespace }}`");
        }
    }
}

fn is_from_chart(object: Object) -> bool {
    object.chart_part().is_some() || object.label("app.kubernetes.io/managed-by") == Some("Helm")
}
