//! Look-ups by label selector.

use plimsoll_abi::kinds;

use super::Set;
use super::absence::Absence;
use super::labels::Labels;
use crate::{Node, Object, Selector, Workload, is_placeholder};

impl Set {
    /// The objects of a kind that may be in the namespace and whose own labels match.
    #[track_caller]
    pub fn select<'a>(
        &self,
        kind: &str,
        namespace: Option<&'a str>,
        selector: &Selector,
    ) -> impl Iterator<Item = Object> + use<'a> {
        Labels::Own(self.group(kind)).select(namespace, selector.clone())
    }

    /// The workloads that may be in the namespace and [have a pod](Selector::selects_pods_of) that
    /// matches. Old ReplicaSets, and pods that the manifests will replace, are left out. Those in
    /// the very namespace come first.
    ///
    /// Many selectors may each match many workloads. To stay linear, stop at the first that serves,
    /// or ask once for each distinct selector.
    #[track_caller]
    pub fn select_pods<'a>(
        &self,
        namespace: Option<&'a str>,
        selector: &Selector,
    ) -> impl Iterator<Item = Workload> + use<'a> {
        let pods = Labels::OfPods(self.group(kinds::WORKLOADS));
        pods.select(namespace, selector.clone()).filter_map(Object::as_workload)
    }

    /// Whether the selector in `field` is to be reported for selecting no object of `Kind[.group]`.
    ///
    /// It is if the set is [complete](Self::is_complete) there, or if it misses an object by one
    /// typing slip. Otherwise the summary counts it as unverified. For the kind `workloads`, the
    /// selector is held against their pods.
    #[track_caller]
    pub fn selects_nothing(
        &self,
        kind: &str,
        namespace: Option<&'static str>,
        selector: &Selector,
        field: Node,
    ) -> Option<Absence> {
        let group = self.group(kind);
        let labels =
            if kind == kinds::WORKLOADS { Labels::OfPods(group) } else { Labels::Own(group) };
        if labels.first(namespace, selector).is_some() {
            return None;
        }
        let is_open = selector.has_placeholder()
            || namespace.is_some_and(is_placeholder)
            || labels.may_match_later(namespace, selector);
        let absence = (!is_open).then(|| {
            let is_certain = self.is_complete(kind, namespace);
            let elsewhere = || is_certain.then(|| labels.first(None, selector)).flatten();
            let near = labels.slip_from(namespace, selector).or_else(elsewhere);
            Absence { field, is_certain, near: near.map(|object| labels.of(object)), namespace }
        });
        let absence = absence.filter(|it| it.is_certain || it.near.is_some());
        if absence.is_none() {
            self.count_unverified();
        }
        absence
    }
}
