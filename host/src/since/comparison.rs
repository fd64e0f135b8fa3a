//! Judges both sides by today's rules, and tells what is new, what is old and what is fixed.

use std::collections::BTreeMap;

use plimsoll_engine::verdict::{Baseline, Change, Verdict};
use plimsoll_manifests::Object;
use plimsoll_release::Set;

use super::objects::{self, ChangedObject};
use super::pair::Pair;
use crate::input::{Loaded, succession};

/// One call of the engine.
pub type Judge<'a> = &'a dyn Fn(&Loaded, Option<Baseline>) -> Verdict;

pub struct Comparison<'a> {
    judge: Judge<'a>,
    /// Of the work tree, with the base's findings as its baseline.
    pub verdict: Verdict,
    of_base: Verdict,
}

impl<'a> Comparison<'a> {
    /// `accepted` is the user's own baseline.
    pub fn new(pair: &Pair, judge: Judge<'a>, accepted: Option<&Baseline>) -> Self {
        let of_base = judge(&pair.base, None);
        let verdict = judge(&pair.work, Some(of_base.to_base(accepted)));
        Self { judge, verdict, of_base }
    }

    pub fn finish(self, pair: &mut Pair, mut change: Change) -> Verdict {
        let Self { judge, mut verdict, of_base } = self;
        change.objects = objects::compare(pair).iter().map(ChangedObject::for_report).collect();
        change.old_errors.clone_from(&pair.old_errors);
        add_upgrade(&mut verdict, pair, judge, true);
        verdict.set_change(change, of_base);
        verdict
    }
}

/// Adds what only shows when the change is laid over the base.
///
/// This is a call of its own, since a deleted object stays behind in an upgrade, and would hide that
/// the release no longer has it.
pub fn add_upgrade(verdict: &mut Verdict, pair: &mut Pair, judge: Judge, tolerates_existing: bool) {
    if objects::compare(pair).is_empty() {
        return;
    }
    let mut previous = BTreeMap::<usize, Vec<Object>>::new();
    for old in &pair.base.sets {
        // What cannot be rendered any more has not been removed.
        let has_gaps = pair.has_failed(old);
        let sets = &mut pair.work.sets;
        let at = sets.iter().position(|set| set.name == old.name).unwrap_or_else(|| {
            sets.push(Set { manifests: Vec::new(), has_gaps, ..old.clone() });
            sets.len() - 1
        });
        previous.entry(at).or_default().extend(objects::predecessors(old, &pair.work.sets[at]));
    }
    succession::assign(&mut pair.work.sets, previous.into_iter().collect());
    let mut upgrade = judge(&pair.work, Some(verdict.to_base(None)));
    if tolerates_existing && !upgrade.findings.is_empty() {
        let unchanged = judge(&over_itself(&pair.base), None).to_base(None);
        upgrade = judge(&pair.work, Some(verdict.to_base(Some(&unchanged))));
    }
    verdict.merge_upgrade(upgrade);
}

/// An upgrade rule may find fault with an object that is applied again as it is. No change brought that.
fn over_itself(base: &Loaded) -> Loaded {
    let mut again = base.clone();
    again.sets.iter_mut().for_each(|set| set.previous = Some(set.manifests.clone()));
    again
}
