//! The pods that a selector means, where many workloads name no namespace.

use plimsoll_sdk::prelude::*;

/// A workload without a namespace may be in each of thousands, so only a few are tried in each.
const MOST_UNPLACED: usize = 8;

/// As [`Set::select_pods`], but with only the first workloads that merely may be in the namespace.
pub fn selected_pods(
    set: &Set,
    namespace: Option<&'static str>,
    selector: &Selector,
) -> impl Iterator<Item = Workload> + use<> {
    let mut unplaced = 0;
    set.select_pods(namespace, selector).take_while(move |workload| {
        unplaced += usize::from(namespace.is_some() && workload.namespace().is_none());
        unplaced <= MOST_UNPLACED
    })
}

/// Gives each workload without a namespace once for each selector, whatever namespaces ask.
#[derive(Default)]
pub struct Sweep(rustc_hash::FxHashSet<String>);

impl Sweep {
    pub fn select_pods(
        &mut self,
        set: &Set,
        namespace: Option<&'static str>,
        selector: &Selector,
    ) -> impl Iterator<Item = Workload> + use<> {
        let is_whole = self.0.insert(selector.to_string()) || namespace.is_none();
        set.select_pods(namespace, selector)
            .take_while(move |it| is_whole || it.namespace().is_some())
    }
}
