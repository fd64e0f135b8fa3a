//! What runs as each account, worked out once for all grants.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use super::sccs::{Features, features_of};

/// An account may have thousands of workloads, and as many grants.
const MOST_RELATED: usize = 10;

/// Stands for the account of a workload that has `${…}` there.
const ANY_ACCOUNT: &str = "";

#[derive(Default)]
pub struct Usage {
    /// Every bit, if it has pods that cannot be seen in full.
    pub features: Features,
    /// The first few.
    pub workloads: Vec<Workload>,
}

impl Usage {
    fn add(&mut self, features: Features, workloads: &[Workload]) {
        self.features |= features;
        self.workloads.extend(workloads.iter().take(MOST_RELATED - self.workloads.len()));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    In(&'static str),
    Unknown,
    /// All of the others together, for an account whose own namespace is not known.
    Anywhere,
}

pub struct Accounts(FxHashMap<(Place, &'static str), Usage>);

impl Accounts {
    /// `operators` hold an SCC to pass it on.
    pub fn new(
        set: &Set,
        operators: impl Iterator<Item = (Option<&'static str>, &'static str)>,
    ) -> Self {
        let mut accounts = Self(FxHashMap::default());
        for (namespace, name) in operators {
            accounts.add(namespace, name, Features::MAX, &[]);
        }
        for object in set.all("*") {
            let Some(workload) = object.as_workload() else {
                accounts.add_named_in(object.node());
                continue;
            };
            let is_injected =
                asks_for_sidecar(workload) || is_due_a_sidecar(set, object.namespace());
            let features = if is_injected { Features::MAX } else { features_of(workload) };
            match workload.account() {
                name if is_placeholder(name) => {
                    accounts.add(object.namespace(), ANY_ACCOUNT, features, &[]);
                }
                name => accounts.add(object.namespace(), name, features, &[workload]),
            }
        }
        accounts
    }

    pub fn usage(&self, namespace: Option<&'static str>, name: &'static str) -> Usage {
        let places: &[Place] = match settled(namespace) {
            Some(namespace) => &[Place::In(namespace), Place::Unknown],
            None => &[Place::Anywhere],
        };
        let keys = places.iter().flat_map(|place| [(*place, name), (*place, ANY_ACCOUNT)]);
        let mut usage = Usage::default();
        for part in keys.filter_map(|key| self.0.get(&key)) {
            usage.add(part.features, &part.workloads);
        }
        usage
    }

    fn add(
        &mut self,
        namespace: Option<&'static str>,
        name: &'static str,
        features: Features,
        workloads: &[Workload],
    ) {
        for place in [settled(namespace).map_or(Place::Unknown, Place::In), Place::Anywhere] {
            self.0.entry((place, name)).or_default().add(features, workloads);
        }
    }

    /// A custom resource that names an account has an operator make pods for it.
    fn add_named_in(&mut self, node: Node) {
        for (key, value) in node.entries() {
            if matches!(key, "serviceAccountName" | "serviceAccount")
                && let Some(name) = value.text().or(value.get("name").text())
            {
                self.add(node.object().namespace(), name, Features::MAX, &[]);
            }
            self.add_named_in(value);
        }
        node.items().for_each(|item| self.add_named_in(item));
    }
}

/// A namespace with `${…}` may turn out to be any.
pub fn settled(namespace: Option<&'static str>) -> Option<&'static str> {
    namespace.filter(|name| !is_placeholder(name))
}

/// Istio's init container and proxy need more than the default SCC.
pub fn is_due_a_sidecar(set: &Set, namespace: Option<&str>) -> bool {
    namespace.and_then(|name| set.get("Namespace", None, name)).is_some_and(|namespace| {
        namespace.label("istio-injection") == Some("enabled")
            || namespace.label("istio.io/rev").is_some()
    })
}

fn asks_for_sidecar(workload: Workload) -> bool {
    let marks = [workload.pod_annotations(), workload.pod_labels()];
    marks.iter().any(|marks| marks.get("sidecar.istio.io/inject") == "true")
        || workload.pod_labels().get("istio.io/rev").exists()
}
