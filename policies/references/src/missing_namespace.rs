use plimsoll_sdk::prelude::*;
use relations::wording::report_missing;
use rustc_hash::FxHashSet;

const NAMESPACE: &str = "Namespace";
const CREATORS: [&str; 3] =
    ["*.project.openshift.io", "Application.argoproj.io", "HelmRelease.helm.toolkit.fluxcd.io"];

/// Nothing creates the namespace that an object is to go to.
///
/// The server refuses every object there, and the release stops half applied.
///
/// ```yaml
/// kind: Namespace
/// metadata: {name: shop}
/// ---
/// kind: ConfigMap
/// metadata: {name: till, namespace: shops}
/// ```
///
/// Correct the name, add the Namespace, or list it under `external` as `Namespace/shops`.
///
/// A namespace is missing where the cluster was listed, where a `--complete` input has other
/// Namespaces, or where the release ships an empty Namespace of nearly that name, which is a warning.
/// Each one is reported once.
///
/// It leaves alone `default` and the namespaces of Kubernetes and OpenShift, one that only
/// `--namespace` names, those where a chart runs its workloads, and those that an Argo CD Application
/// or a Flux HelmRelease is told to create.
#[rule(severity = "error", kinds = ["*", "Namespace"])]
fn missing_namespace(set: &Set, report: &mut Report) {
    if set.run().is_audit() || !set.has(NAMESPACE) {
        return;
    }
    let (mut references, mut seen) = (Vec::new(), FxHashSet::default());
    let name = |field: Node| Reference::new(field).in_namespace(None);
    let created = CREATORS.into_iter().flat_map(|kind| set.all(kind)).filter_map(created_by);
    references.extend(created.map(|field| name(field).creates()));
    for object in set.nearby("*") {
        let Some(namespace) = object.namespace() else { continue };
        // Helm's `--create-namespace` makes the release's own, which is where its workloads are.
        let is_helms = object.chart_part().is_some() && object.as_workload().is_some();
        if (is_helms || !object.is_checked()) && seen.insert((namespace, "exists")) {
            references.push(name(object.into()).named(namespace).creates());
        }
        let field = || object.at("/metadata/namespace");
        if !seen.contains(&(namespace, "is needed")) && object.is_checked() && field().exists() {
            seen.insert((namespace, "is needed"));
            let is_exempt = is_built_in(namespace)
                || (object.chart_part().is_some()
                    && !object.is_release_name(namespace)
                    && !set.run().has_cluster());
            references.push(name(field()).optional(is_exempt));
        }
    }
    for found in set.missing(NAMESPACE, references) {
        report_missing(report, &format!("{} goes to", found.0.field.object()), NAMESPACE, &found);
    }
}

fn created_by(object: Object) -> Option<Node> {
    match (object.kind(), object.group()) {
        ("Project" | "ProjectRequest", "project.openshift.io") => Some(object.into()),
        ("Application", "argoproj.io") => {
            let creates =
                object.at("/spec/syncPolicy/syncOptions").contains("CreateNamespace=true");
            creates.then(|| object.at("/spec/destination/namespace"))
        }
        ("HelmRelease", "helm.toolkit.fluxcd.io") => object
            .at("/spec/install/createNamespace")
            .is_true()
            .then(|| object.at("/spec/targetNamespace")),
        _ => None,
    }
}

fn is_built_in(namespace: &str) -> bool {
    matches!(namespace, "default" | "openshift" | "kube-system" | "kube-public" | "kube-node-lease")
        || namespace.starts_with("openshift-")
}
