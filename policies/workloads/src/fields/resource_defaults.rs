//! Finds the containers that nothing gives an amount of a resource.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use super::unfinished::{is_injected, is_patch};

/// The places where an amount counts as set.
pub struct Amount {
    pub resource: &'static str,
    /// In the `resources` of a container or of its pod.
    pub in_resources: &'static [&'static str],
    /// In a LimitRange's entry for containers.
    pub in_limit_range: &'static [&'static str],
}

impl Amount {
    pub fn each_container_without(&self, set: &Set, visit: &mut dyn FnMut(Container)) {
        let defaulted: FxHashSet<_> = (set.nearby("LimitRange"))
            .filter(|range| self.is_defaulted_by(*range))
            .map(|range| range.namespace().filter(|it| !is_placeholder(it)))
            .collect();
        let may_be_defaulted = |workload: Workload| match workload.namespace() {
            Some(namespace) if !is_placeholder(namespace) => {
                defaulted.contains(&Some(namespace)) || defaulted.contains(&None)
            }
            _ => !defaulted.is_empty(),
        };
        for workload in set.checked_workloads() {
            // An ephemeral container cannot have resources.
            let mut bare = (workload.containers())
                .filter(|it| it.role() != ContainerRole::Ephemeral)
                .filter(|it| !self.is_set_in(**it) && !is_injected(*it))
                .peekable();
            if bare.peek().is_some()
                && !self.is_set_in(workload.pod_spec())
                // A LimitRange does nothing for a pod that has been admitted.
                && (is_admitted(workload) || !may_be_defaulted(workload))
                && !is_patch(workload)
            {
                bare.for_each(&mut *visit);
            }
        }
    }

    fn is_set_in(&self, holder: Node) -> bool {
        self.is_under(holder.get("resources"), self.in_resources)
    }

    fn is_defaulted_by(&self, range: Object) -> bool {
        let mut entries = range.at("/spec/limits").items();
        entries.any(|it| it.get("type") == "Container" && self.is_under(it, self.in_limit_range))
    }

    fn is_under(&self, parent: Node, keys: &[&str]) -> bool {
        keys.iter().any(|key| parent.get(key).get(self.resource).exists())
    }
}

fn is_admitted(workload: Workload) -> bool {
    workload.is("Pod") && workload.origin() == Origin::Cluster
}
