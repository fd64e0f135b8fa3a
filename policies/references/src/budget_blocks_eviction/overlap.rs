//! Two budgets that cover one pod.

use plimsoll_sdk::Operator;
use plimsoll_sdk::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::lookups::rivals::Rivals;
use crate::lookups::selections::Selection;

/// How many selections of a workload the later ones are compared with.
const REMEMBERED: usize = 4;

pub fn check(set: &Set, selections: &[Selection], report: &mut Report) {
    let partners = partners(set, selections);
    let mut rivals = Rivals::default();
    for (at, (selection, partners)) in selections.iter().zip(&partners).enumerate() {
        for budget in selection.owners.iter().filter(|_| !partners.is_empty()) {
            rivals.add(&at.to_string(), budget.at("/spec/selector"));
        }
    }
    for (selection, partners) in selections.iter().zip(&partners) {
        for &budget in selection.owners.iter().filter(|it| it.is_checked()) {
            let clash = |&(at, workload): &(usize, _)| {
                Some((rivals.before(&at.to_string(), budget)?, workload))
            };
            let Some((other, workload)) = partners.iter().find_map(clash) else { continue };
            let message = format!(
                "{budget} and {} both cover {workload}, so its pods cannot be evicted",
                other.object()
            );
            report
                .at(budget.at("/spec/selector"), message)
                .help("narrow one selector, or remove one budget")
                .related(other, "the other budget's selector");
        }
    }
}

/// For each selection, those that share a pod with it, itself too if it has several owners.
fn partners(set: &Set, selections: &[Selection]) -> Vec<Vec<(usize, Workload)>> {
    let mut partners = vec![Vec::new(); selections.len()];
    let mut covering: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    let mut paired = FxHashSet::default();
    for (at, selection) in selections.iter().enumerate() {
        for workload in selection.pods(set) {
            let earlier = covering.entry((workload.object(), selection.namespace)).or_default();
            let itself = (selection.owners.len() > 1).then_some(at);
            for other in earlier.iter().copied().chain(itself) {
                if paired.insert((at, other))
                    && can_share_a_pod(&selection.selector, &selections[other].selector)
                {
                    partners[at].push((other, workload));
                    partners[other].push((at, workload));
                }
            }
            if earlier.len() < REMEMBERED {
                earlier.push(at);
            }
        }
    }
    partners
}

/// The pods of one workload can differ in a label, as a StatefulSet's do in their name.
fn can_share_a_pod(left: &Selector, right: &Selector) -> bool {
    let both = || left.requirements().iter().chain(right.requirements());
    both().filter(|it| it.operator == Operator::In).all(|wanted| {
        let on_its_key = both().filter(|it| it.key == wanted.key);
        wanted.values.iter().any(|value| on_its_key.clone().all(|it| it.accepts(Some(value))))
    })
}
