//! The part of an inventory that one check sees.

use std::collections::HashSet;

use plimsoll_manifests::Object;
use plimsoll_release::{Cluster, Coverage, Listing};

use super::demand::{Demand, Reach};
use super::inventory::{Inventory, Record, ServedKind, namespace_name};
use super::{bootstrap, copies};

/// A snapshot holds more than a live check would have asked for. That is dropped here, so that
/// both give the same verdicts.
pub fn of(inventory: Inventory, demand: &Demand, reach: &Reach) -> Cluster {
    let Inventory { record, mut objects } = inventory;
    let only = match reach {
        Reach::Only(name) => Some(name.as_str()),
        Reach::Cluster | Reach::AtLeast(_) => None,
    };
    let kinds: HashSet<_> = (record.kinds.iter().map(|served| (&*served.group, &*served.kind)))
        .filter(|(group, kind)| demand.wants(group, kind))
        .collect();
    objects.retain(|object| {
        kinds.contains(&(object.group(), object.kind()))
            && only.zip(object.namespace()).is_none_or(|(only, its)| its == only)
    });

    let is_outside = |object: &Object| {
        only.is_some() && object.namespace().is_none() && namespace_name(object) != only
    };
    let are_copies = copies::find(&objects, |group, kind| demand.is_workload(group, kind));
    for (object, is_copy) in objects.iter_mut().zip(are_copies) {
        object.context_only = is_copy || is_outside(object) || bootstrap::includes(object);
    }

    Cluster {
        objects,
        coverage: coverage(&record, demand, reach),
        scopes: (record.kinds.iter())
            .map(|served| (served.group.clone(), served.kind.clone(), served.namespaced))
            .collect(),
        version: record.kubernetes_version,
    }
}

fn coverage(record: &Record, demand: &Demand, reach: &Reach) -> Coverage {
    let (mut listed, mut unseen) = (Vec::new(), Vec::new());
    let mut note = |group: &str, kind: &str, namespace: Option<&str>, was_seen: bool| {
        let namespace = namespace.map(String::from);
        let listing = Listing { group: group.into(), kind: kind.into(), namespace };
        if was_seen { listed.push(listing) } else { unseen.push(listing) }
    };
    for served in record.kinds.iter().filter(|it| demand.wants(&it.group, &it.kind)) {
        let ServedKind { group, kind, namespaced, .. } = served;
        let was_seen = |namespace| served.failure_in(namespace).is_none();
        let is_whole = match reach {
            Reach::Cluster => true,
            Reach::Only(_) => !namespaced,
            Reach::AtLeast(_) => !namespaced || was_seen(None),
        };
        if is_whole {
            note(group, kind, None, was_seen(None));
        } else {
            for namespace in reach.namespaces().into_iter().map(Some) {
                note(group, kind, namespace, was_seen(namespace));
            }
        }
    }
    // A kind that is not served has no objects, unless its group could not be asked.
    for (group, kind) in demand.qualified_kinds() {
        if !record.kinds.iter().any(|served| served.group == group && served.kind == kind) {
            note(group, kind, None, !record.unavailable_groups.iter().any(|down| down == group));
        }
    }
    Coverage::Listed { listed, unseen }
}
