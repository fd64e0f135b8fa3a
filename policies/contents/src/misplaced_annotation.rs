use plimsoll_sdk::prelude::*;

/// The starts of keys that count only on a pod.
const FOR_PODS: [&str; 10] = [
    "azure.workload.identity/use",
    "backup.velero.io/backup-volumes",
    "checksum/",
    "cluster-autoscaler.kubernetes.io/safe-to-evict",
    "iam.amazonaws.com/role",
    "karpenter.sh/do-not-disrupt",
    "linkerd.io/inject",
    "prometheus.io/scrape",
    "sidecar.istio.io/",
    "vault.hashicorp.com/agent-inject",
];

/// The start of a key, and the only kind on which it counts.
const FOR_KINDS: [(&str, &str); 4] = [
    ("eks.amazonaws.com/role-arn", "ServiceAccount"),
    ("iam.gke.io/gcp-service-account", "ServiceAccount"),
    ("nginx.ingress.kubernetes.io/", "Ingress"),
    ("service.beta.kubernetes.io/", "Service"),
];

/// An annotation is on an object where its tool does not look.
///
/// A Deployment does not pass its own annotations on to its pods, so the sidecar is not injected, the
/// metrics are not scraped, or a changed checksum restarts nothing.
///
/// ```yaml
/// kind: Deployment
/// metadata:
///   annotations: {prometheus.io/scrape: "true"}    # belongs under spec.template.metadata
/// ```
///
/// It also finds a ServiceAccount's cloud identity, a load balancer's settings and those of ingress-nginx
/// on a workload, Service or Ingress that is the wrong kind for them. It leaves alone a key that is also in
/// the right place, as when a chart puts the same annotations on everything.
#[rule(severity = "warning", kinds = ["workloads", "Service", "Ingress", "ServiceAccount"])]
fn misplaced_annotation(set: &Set, report: &mut Report) {
    let home = |object: Object| object.rendered_from().or(object.folder());
    let mut in_place = rustc_hash::FxHashSet::default();
    let mut strays = Vec::new();
    for object in set.checked("*").filter(|object| !object.is_custom()) {
        let workload = object.as_workload().filter(|it| it.kind() != "Pod");
        let of_pods = workload.into_iter().flat_map(|it| it.pod_annotations().entries());
        for (key, field) in object.annotations().entries().chain(of_pods) {
            match FOR_KINDS.iter().find(|(start, _)| key.starts_with(start)) {
                Some((_, kind)) if object.is(kind) => _ = in_place.insert((home(object), key)),
                Some((_, kind)) => strays.push((key, field, kind)),
                None => {}
            }
        }
        workload.inspect(|workload| check_workload(*workload, report));
    }
    for (key, field, kind) in strays {
        let object = field.object();
        if !in_place.contains(&(home(object), key)) {
            let message = format!("`{key}` has no effect on {object}");
            report.at(field, message).help(format!("move it to the {kind}"));
        }
    }
}

fn check_workload(workload: Workload, report: &mut Report) {
    let is_for_pods = |key: &str| FOR_PODS.iter().any(|start| key.starts_with(start));
    let is_on_pods = |key: &str| {
        let start = key.split_inclusive('/').next().unwrap_or(key);
        let mut own = workload.pod_annotations().entries().chain(workload.pod_labels().entries());
        own.any(|(other, _)| other.starts_with(start))
    };
    let mut own = workload.annotations().entries().chain(workload.labels().entries());
    if let Some((key, field)) = own.find(|(key, _)| is_for_pods(key) && !is_on_pods(key)) {
        report
            .at(field, format!("`{key}` is on {workload}, and counts only on its pods"))
            .help("move it to the `metadata` of the pod template");
    }
}
