use plimsoll_sdk::prelude::*;
use relations::certainty::has_finished;
use relations::links::{self, Family, Link};
use relations::wording::report_missing_shared;
use rustc_hash::FxHashSet;

/// A priority, runtime, storage, ingress or gateway class does not exist.
///
/// Admission refuses a pod whose priority or runtime class is absent. A claim stays `Pending`, and no
/// controller takes up the Ingress or the Gateway.
///
/// ```yaml
/// kind: PersistentVolumeClaim
/// spec:
///   storageClassName: fast-sdd    # the StorageClass is `fast-ssd`
/// ```
///
/// Name a class that the cluster has, or leave the field out to get its default.
///
/// Classes belong to the cluster, so one is missing only with `--cluster` or `--complete`, where a
/// chart names it after its release, or where an unused one has nearly its name. With `--complete`,
/// an input that has no class of the kind gets a warning.
///
/// It leaves alone the built-in priority classes, objects with `ownerReferences`, and a storage
/// class that only pairs a claim with a PersistentVolume.
#[rule(
    severity = "error",
    kinds = [
        "workloads",
        "Ingress",
        "IngressClass",
        "PersistentVolume",
        "PersistentVolumeClaim",
        "PriorityClass",
        "RuntimeClass",
        "StorageClass",
        "Gateway.gateway.networking.k8s.io",
        "GatewayClass.gateway.networking.k8s.io",
    ]
)]
fn missing_class(set: &Set, report: &mut Report) {
    let volumes = set.all("PersistentVolume");
    let of_volumes: FxHashSet<_> =
        volumes.map(|it| it.at("/spec/storageClassName").text()).collect();
    let is_exempt = |link: &Link| {
        let object = link.holder.object();
        let is_bound = |it: Object| it.at("/spec/volumeName").text().is_some();
        let is_static = || {
            of_volumes.contains(&Some(link.reference.name))
                || link.holder.get("volumeName").text().is_some()
                || object.previous().is_some_and(is_bound)
        };
        object.is_owned()
            || object.as_workload().is_some_and(has_finished)
            || (link.row.target == "StorageClass" && is_static())
    };
    for (kind, links) in links::by_target(links::of_family(set, Family::Class)) {
        for found in set.missing(kind, links.iter().map(|it| it.reference.optional(is_exempt(it))))
        {
            report_missing_shared(set, report, "names", kind, &found);
        }
    }
}
