//! Groups objects by their pod selector, so that each distinct one is answered once.

use plimsoll_sdk::prelude::*;
use relations::selected_pods::{Sweep, selected_pods};
use rustc_hash::{FxHashMap, FxHashSet};

pub const BUDGET: &str = "PodDisruptionBudget";

/// The objects of one namespace that have one selector, in their order.
pub struct Selection {
    pub namespace: Option<&'static str>,
    pub selector: Selector,
    pub owners: Vec<Object>,
}

impl Selection {
    pub fn pods(&self, set: &Set) -> impl Iterator<Item = Workload> + use<> {
        selected_pods(set, self.namespace, &self.selector)
    }
}

pub fn distinct(selectors: &mut dyn Iterator<Item = (Object, Selector)>) -> Vec<Selection> {
    let mut selections = Vec::new();
    let mut places = FxHashMap::default();
    for (owner, selector) in selectors {
        let namespace = owner.namespace();
        let at = *places.entry((selector.to_string(), namespace)).or_insert(selections.len());
        match selections.get_mut(at) {
            Some(Selection { owners, .. }) => owners.push(owner),
            None => selections.push(Selection { namespace, selector, owners: vec![owner] }),
        }
    }
    selections
}

/// `None` if the budget selects nothing by its form: it has no selector or, before `policy/v1`, an
/// empty one.
pub fn budget_selector(budget: Object) -> Option<Selector> {
    let field = budget.at("/spec/selector");
    let selector = Selector::new(field);
    let is_void = selector.is_empty() && budget.api_version() == "policy/v1beta1";
    (field.exists() && !is_void).then_some(selector)
}

pub fn budgets(set: &Set) -> Vec<Selection> {
    distinct(&mut set.nearby(BUDGET).filter_map(|it| Some((it, budget_selector(it)?))))
}

/// The checked workloads that certainly have no object of `kind` selecting them.
pub fn uncovered(set: &Set, kind: &str, selections: &[Selection]) -> Vec<Workload> {
    let (mut covered, mut sweep) = (FxHashSet::default(), Sweep::default());
    for selection in selections {
        // A `${…}` may turn out to be anything.
        let namespace = selection.namespace.filter(|it| !is_placeholder(it));
        let any = Selector::default();
        let selector =
            if selection.selector.has_placeholder() { &any } else { &selection.selector };
        covered.extend(sweep.select_pods(set, namespace, selector).map(Workload::object));
    }
    let is_settled = |it: &Workload| {
        !it.namespace().is_some_and(is_placeholder)
            && !it.pod_labels().entries().any(|(_, value)| value.is_placeholder())
    };
    set.checked_workloads()
        .filter(|it| !it.is_owned() && !covered.contains(&it.object()))
        .filter(|it| is_settled(it) && set.is_complete(kind, it.namespace()))
        .collect()
}
