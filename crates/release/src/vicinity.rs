//! The part of a cluster that one of many sets is laid over.
//!
//! With the whole cluster beside each set, the work would be the product of the two. A module is told
//! what is left out, and says if it has looked for any of it. The set is then laid over more.

use std::collections::BTreeSet;

use plimsoll_abi::kinds;
use plimsoll_manifests::Object;
use serde_json::{Value, json};

use crate::applications::{folder_of, folder_of_file};
use crate::cluster_index::{ClusterIndex, hosts_of, is_namespace, namespaces_of};
use crate::{Definitions, Entry, ObjectSet, Origin, Release, Set, SetParts, pruning};

pub struct Vicinity<'a> {
    index: &'a ClusterIndex<'a>,
    /// Where the release has objects, or had them.
    homes: BTreeSet<&'a str>,
    /// The namespaces that are there whole.
    namespaces: BTreeSet<String>,
    /// Selectors of the kinds that are there whole.
    kinds: BTreeSet<String>,
}

/// What is left of a cluster.
pub struct ClusterPart<'a> {
    /// In the cluster's order.
    pub(crate) objects: Vec<&'a Object>,
    /// The group and kind of what is left out.
    cut_kinds: Vec<(&'a str, &'a str)>,
    /// For a module: `vicinity` in docs/module-interface.md.
    pub(crate) fact: Value,
}

impl<'a> Vicinity<'a> {
    /// The namespaces of `set`, those that it names or shares a host with, and those that name one of its own.
    pub fn of(set: &'a Set, index: &'a ClusterIndex<'a>) -> Option<Self> {
        // The objects of one folder are taken for one application, whatever their namespaces.
        let mut folders =
            set.manifests.iter().flat_map(|it| [folder_of(it), folder_of_file(it)]).flatten();
        if folders.any(|it| index.folders.contains(it)) {
            return None;
        }
        let (homes, kinds) = Default::default();
        // A custom resource of the cluster that names no namespace is in the set's.
        let namespaces = set.namespace.iter().cloned().collect();
        let mut vicinity = Self { index, homes, namespaces, kinds };
        for home in namespaces_of(set) {
            vicinity.add_home(home?);
        }
        let named = set.manifests.iter().flat_map(|object| index.named_by(object));
        let sharing = set.manifests.iter().flat_map(hosts_of).filter_map(|it| index.hosts.get(&it));
        vicinity.namespaces.extend(named.chain(sharing.flatten().copied()).map(String::from));
        Some(vicinity)
    }

    pub fn has(&self, namespace: &str) -> bool {
        self.namespaces.contains(namespace)
    }

    pub fn widen(
        &mut self,
        namespaces: impl IntoIterator<Item = String>,
        kinds: impl IntoIterator<Item = String>,
    ) {
        self.namespaces.extend(namespaces);
        self.kinds.extend(kinds);
    }

    /// `None` if the set needs the whole cluster, or so much of it that leaving out the rest saves little.
    pub fn lay(
        &mut self,
        release: &'a Release,
        set: &'a Set,
        definitions: &'a Definitions<&'a Object>,
    ) -> Option<ObjectSet<'a>> {
        loop {
            let parts = SetParts::of(release, set, definitions);
            let objects = ObjectSet::over(parts, Some(self.cut(&parts)?));
            if objects.entries.iter().any(bears_on_all) {
                return None;
            }
            // An upgrade removes the objects of its Helm release, wherever they are.
            let (known, index) = (self.homes.len(), self.index);
            let releases = objects.entries.iter().filter(|it| it.origin == Origin::Manifest);
            let releases = releases.filter_map(|it| index.helm_releases.get(it.helm_release?));
            releases.flatten().for_each(|home| self.add_home(home));
            if self.homes.len() == known {
                return Some(objects);
            }
        }
    }

    fn add_home(&mut self, home: &'a str) {
        if self.homes.insert(home) {
            let naming = self.index.naming.get(home).into_iter().flatten();
            self.namespaces.extend(naming.chain([&home]).map(|it| it.to_string()));
        }
    }

    fn cut(&self, parts: &SetParts) -> Option<ClusterPart<'a>> {
        let ClusterIndex { objects, shared, by_namespace, by_kind, .. } = self.index;
        let is_whole = |&(group, kind): &(&str, &str)| {
            let is_workload = parts.pod_template(group, kind).is_some();
            self.kinds.iter().any(|it| kinds::selects(it, group, kind, is_workload))
        };
        let (whole, others): (Vec<_>, Vec<_>) = by_kind.iter().partition(|it| is_whole(it.0));
        let near = self.namespaces.iter().filter_map(|it| by_namespace.get(&**it));
        let mut kept = Vec::from_iter(near.chain(whole.iter().map(|it| it.1)).flatten().copied());
        kept.sort_unstable();
        kept.dedup();
        if self.kinds.contains(kinds::ALL) || 2 * kept.len() >= objects.len() - shared.len() {
            return None;
        }
        let lacks_some = |all: &[usize]| all.iter().any(|at| kept.binary_search(at).is_err());
        let cut_kinds = Vec::from_iter(others.iter().filter(|it| lacks_some(it.1)).map(|it| *it.0));
        let described = cut_kinds.iter().map(|(group, kind)| {
            let is_workload = parts.pod_template(group, kind).is_some();
            json!({"group": group, "kind": kind, "isWorkload": is_workload})
        });
        let fact = json!({"namespaces": self.namespaces, "kinds": Vec::from_iter(described)});
        kept.extend(shared);
        kept.sort();
        let objects = kept.into_iter().map(|at| &objects[at]).collect();
        Some(ClusterPart { objects, cut_kinds, fact })
    }
}

impl ObjectSet<'_> {
    /// Whether the cluster has objects of these kinds that the set is not laid over.
    pub(crate) fn lacks_some(&self, selectors: &[&str]) -> bool {
        self.cluster_part.iter().flat_map(|it| &it.cut_kinds).any(|(group, kind)| {
            let is_workload = self.parts.pod_template(group, kind).is_some();
            selectors.iter().any(|it| kinds::selects(it, group, kind, is_workload))
        })
    }
}

/// An object of any namespace may use what has none, and a deployer prunes in any.
fn bears_on_all(entry: &Entry) -> bool {
    let is_shared = entry.namespace.is_none() && !is_namespace(entry.object);
    entry.is_concerned() && (is_shared || pruning::may_deploy(entry))
}
