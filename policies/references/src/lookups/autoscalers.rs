//! What scales a workload.

use plimsoll_sdk::prelude::*;

const VERTICAL: &str = "VerticalPodAutoscaler.autoscaling.k8s.io";

/// Each kind that sets a replica count, and its field for the fewest.
const HORIZONTAL: [(&str, &str); 2] =
    [("HorizontalPodAutoscaler", "minReplicas"), ("ScaledObject.keda.sh", "minReplicaCount")];

pub struct Autoscaler {
    /// The workload's `Kind[.group]`.
    pub kind: String,
    pub target: Reference,
    /// Its field for the fewest replicas, which may be absent.
    pub floor: Node,
}

/// Those that set a workload's replica count, nearby context too.
pub fn horizontal(set: &Set) -> impl Iterator<Item = Autoscaler> {
    HORIZONTAL.into_iter().flat_map(move |(kind, floor)| {
        set.nearby(kind).filter_map(move |it| read(set, it, "scaleTargetRef", floor))
    })
}

/// Those that set a workload's requests, nearby context too.
pub fn vertical(set: &Set) -> impl Iterator<Item = Autoscaler> {
    set.nearby(VERTICAL).filter_map(|it| read(set, it, "targetRef", ""))
}

/// `None` if the target is not of a kind that is known as a workload.
fn read(set: &Set, object: Object, target_key: &str, floor_key: &str) -> Option<Autoscaler> {
    let spec = object.get("spec");
    let target = spec.get(target_key);
    let default_kind = (object.kind() == "ScaledObject").then_some("Deployment");
    let kind = target.get("kind").text().or(default_kind)?;
    let kind = match target.get("apiVersion").text().and_then(|it| it.split_once('/')) {
        None | Some(("extensions", _)) => kind.to_owned(),
        Some((group, _)) => [kind, group].join("."),
    };
    let target = Reference::new(target.get("name"));
    set.is_workload_kind(&kind).then(|| Autoscaler { kind, target, floor: spec.get(floor_key) })
}
