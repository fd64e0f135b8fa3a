//! How many pods a budget covers, at the least.

use plimsoll_sdk::prelude::*;
use relations::certainty::{has_finished, is_evidence};
use rustc_hash::FxHashMap;

use crate::lookups::autoscalers::horizontal;
use crate::lookups::selections::Selection;

/// The kinds that run one pod when `replicas` is left out.
const ONE_BY_DEFAULT: [&str; 7] = [
    "CloneSet",
    "Deployment",
    "DeploymentConfig",
    "ReplicaSet",
    "ReplicationController",
    "Rollout",
    "StatefulSet",
];

#[derive(Clone, Copy)]
pub struct Replicas {
    /// More than zero.
    pub total: i64,
    /// A field that has a part in the total.
    pub source: Node,
}

pub struct Counter<'s> {
    set: &'s Set,
    /// The field of another object that decides a workload's count.
    overridden: FxHashMap<Object, Node>,
}

impl<'s> Counter<'s> {
    pub fn new(set: &'s Set) -> Self {
        let mut overridden = FxHashMap::default();
        for autoscaler in horizontal(set) {
            for workload in set.resolve(&autoscaler.kind, autoscaler.target) {
                overridden.insert(workload, autoscaler.floor);
            }
        }
        // A Rollout may run a Deployment's template in its place.
        for rollout in set.nearby("Rollout.argoproj.io") {
            let count = overridden.get(&rollout).copied().unwrap_or(rollout.at("/spec/replicas"));
            let template = Reference::new(rollout.at("/spec/workloadRef/name"));
            overridden
                .extend(set.resolve("Deployment", template).into_iter().map(|it| (it, count)));
        }
        Self { set, overridden }
    }

    /// `None` if there are no pods, or their number is not known.
    pub fn count(&self, selection: &Selection) -> Option<Replicas> {
        // Of the variants of one workload only one runs, and the largest gives the least alarm.
        let mut by_identity = FxHashMap::default();
        let mut source = None;
        for workload in selection.pods(self.set).filter(|it| self.has_lasting_pods(*it)) {
            let (count, field) = self.fewest(workload)?;
            let identity = (workload.kind(), workload.namespace(), workload.name());
            let largest = by_identity.entry(identity).or_insert(0);
            *largest = count.max(*largest);
            if source.is_none() && is_evidence(*workload, selection.namespace) {
                source = Some(field);
            }
        }
        let total = by_identity.into_values().fold(0, i64::saturating_add);
        (total > 0).then_some(Replicas { total, source: source? })
    }

    /// False also for what another workload makes, since that one is counted.
    fn has_lasting_pods(&self, workload: Workload) -> bool {
        let owner = workload.at("/metadata/ownerReferences/0/kind").text();
        !matches!(workload.kind(), "Job" | "CronJob")
            && !has_finished(workload)
            && !owner.is_some_and(|kind| self.set.is_workload_kind(kind))
    }

    fn fewest(&self, workload: Workload) -> Option<(i64, Node)> {
        if let Some(&floor) = self.overridden.get(&workload) {
            // On its way up from zero, a workload has one pod.
            return Some((if floor.exists() { floor.as_i64()?.max(1) } else { 1 }, floor));
        }
        // An apply without the field leaves the cluster's count as it is.
        let live = workload.previous().filter(|it| it.origin() == Origin::Cluster);
        let field =
            workload.at("/spec/replicas").or(live.unwrap_or(*workload).at("/spec/replicas"));
        if field.exists() {
            return Some((field.as_i64()?, field));
        }
        (workload.is("Pod") || ONE_BY_DEFAULT.contains(&workload.kind()))
            .then(|| (1, workload.into()))
    }
}
