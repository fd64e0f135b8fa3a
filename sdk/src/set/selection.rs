//! Look-ups by label selector.

use plimsoll_abi::kinds;

use super::Set;
use super::absence::Absence;
use super::application::Application;
use super::labels::Labels;
use super::near_selection::Unmatched;
use crate::{Node, Object, Selector, Workload, is_placeholder};

impl Set {
    /// The objects of a kind that may be in the namespace and whose own labels match.
    #[track_caller]
    pub fn select<'a>(
        &self,
        kind: &str,
        namespace: Option<&'a str>,
        selector: &Selector,
    ) -> impl Iterator<Item = Object> + Clone + use<'a> {
        Labels::Own(self.group_in(kind, namespace)).select(namespace, selector.clone())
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
    ) -> impl Iterator<Item = Workload> + Clone + use<'a> {
        let pods = Labels::OfPods(self.group_in(kinds::WORKLOADS, namespace));
        pods.select(namespace, selector.clone()).filter_map(Object::as_workload)
    }

    /// Whether the selector in `field` is to be reported for selecting no object of `Kind[.group]`.
    ///
    /// It is if the set is [complete](Self::is_complete) there, if it misses an object by one
    /// typing slip or one label, or if its own application is evidently meant to hold the object.
    /// Otherwise the summary counts it as unverified. For the kind `workloads`, the
    /// selector is held against their pods.
    #[track_caller]
    pub fn selects_nothing(
        &self,
        kind: &str,
        namespace: Option<&'static str>,
        selector: &Selector,
        field: Node,
    ) -> Option<Absence> {
        let labels = self.labels_in(kind, namespace);
        if labels.first(namespace, selector).is_some() {
            return None;
        }
        let is_open = selector.has_placeholder()
            || namespace.is_some_and(is_placeholder)
            || labels.may_match_later(namespace, selector);
        let unmatched = Unmatched { owner: field.object(), namespace, selector, labels };
        let absence = (!is_open).then(|| self.weigh_selector(kind, &unmatched, field)).flatten();
        if absence.is_none() {
            self.leave_unverified(field, format!("selects `{selector}`"));
        }
        absence
    }

    #[track_caller]
    fn labels_in(&self, kind: &str, namespace: Option<&str>) -> Labels {
        let group = self.group_in(kind, namespace);
        if kind == kinds::WORKLOADS { Labels::OfPods(group) } else { Labels::Own(group) }
    }

    fn weigh_selector(&self, kind: &str, unmatched: &Unmatched, field: Node) -> Option<Absence> {
        let &Unmatched { owner, namespace, selector, labels } = unmatched;
        let (application, is_certain) = (Application::of(owner), self.is_complete(kind, namespace));
        let absence = |is_presumed, near: Option<Object>| {
            let near = near.map(|object| labels.of(object));
            Some(Absence { field, is_certain, is_presumed, near, namespace, sought: None })
        };
        let slip =
            labels.slip_from(namespace, selector).filter(|it| application.is_related_to(*it));
        let elsewhere = || {
            self.labels_in(kind, None)
                .first(None, selector)
                .filter(|it| is_certain || application.holds(*it))
        };
        let is_for_operand =
            unmatched.identifying_values().any(|it| self.operator_may_create(namespace, it));
        let near = (slip.or_else(elsewhere))
            .or_else(|| (!is_for_operand).then(|| unmatched.one_label_off()).flatten());
        if is_certain || near.is_some() {
            return absence(false, near);
        }
        let may_make_it = application.has_custom_resources()
            || application.writes(kind)
            || (labels.is_of_pods() && application.writes("labels"));
        if is_for_operand || may_make_it || unmatched.identifying_values().next().is_none() {
            return None;
        }
        let is_supplied = unmatched.identifying_values().any(|it| application.is_supplied(it));
        let sibling = unmatched.sibling().filter(|_| !is_supplied);
        (sibling.is_some() || unmatched.is_own()).then(|| absence(true, sibling))?
    }
}
