//! The manifests that meet each need. A release may repeat a Namespace in every file, so a
//! dependent is compared only with the few copies that can decide.

use std::cell::OnceCell;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use super::cvo::Lane;
use super::needs::{CRD, Need};
use super::step::{Delay, Step};

/// Scopes for the copies that name none, and for all copies.
const UNPLACED: &str = "";
const ANY: &str = "*";

/// By kind, name and scope.
pub struct Copies<'s>(FxHashMap<[&'static str; 3], Group<'s>>);

#[derive(Default)]
struct Group<'s> {
    is_in_cluster: bool,
    manifests: Vec<&'s Step>,
    earliest: OnceCell<Earliest<'s>>,
}

/// If these copies are too late for a dependent, so are the others.
struct Earliest<'s> {
    for_all: Vec<&'s Step>,
    by_lane: FxHashMap<Lane, &'s Step>,
}

impl<'s> Copies<'s> {
    pub fn new(set: &Set, steps: &'s [Step]) -> Self {
        let mut groups = FxHashMap::<_, Group>::default();
        let existing = set.nearby("*").filter(|object| object.origin() != Origin::Manifest);
        let manifests = steps.iter().map(|step| (step.object, Some(step)));
        for (object, step) in existing.map(|object| (object, None)).chain(manifests) {
            if step.is_none() || object.previous().is_some() {
                // An object that is already there shows that its CRD is.
                groups.entry([CRD, object.kind(), object.group()]).or_default().is_in_cluster =
                    true;
            }
            let Some(Need { kind, name, scope, .. }) = Need::met_by(object) else { continue };
            for scope in [scope.unwrap_or(UNPLACED), ANY] {
                let group = groups.entry([kind, name, scope]).or_default();
                group.is_in_cluster |= step.is_none() || object.previous().is_some();
                group.manifests.extend(step);
            }
        }
        Self(groups)
    }

    /// The least late copy, if every one is late and one at least is applied with `dependent`.
    pub fn all_late(&self, dependent: &Step, need: &Need) -> Option<(&'s Step, Delay)> {
        let scopes = need.scope.map_or([Some(ANY), None], |scope| [Some(scope), Some(UNPLACED)]);
        let groups = scopes.map(|scope| self.0.get(&[need.kind, need.name, scope?]));
        let mut least: Option<(&Step, Delay)> = None;
        for group in groups.into_iter().flatten() {
            if group.is_in_cluster {
                return None;
            }
            for copy in group.earliest.get_or_init(|| Earliest::new(group)).facing(dependent) {
                let delay = dependent.delay(need, copy)?;
                least = least.filter(|least| least.1 <= delay).or(Some((copy, delay)));
            }
        }
        let others = groups.into_iter().flatten().flat_map(|group| &group.manifests).copied();
        let mut copies = least.map(|(copy, _)| copy).into_iter().chain(others);
        let copy = copies.find(|copy| copy.object.is_applied_with(dependent.object))?;
        Some((copy, dependent.delay(need, copy)?))
    }
}

impl<'s> Earliest<'s> {
    /// A copy without a position counts as the earliest, since it is never late.
    fn new(group: &Group<'s>) -> Self {
        let copies = group.manifests.iter().copied();
        let rank = |copy: &Step| copy.cvo.map(|position| position.rank);
        let mut for_all = Vec::from_iter(copies.clone().min_by_key(|copy| rank(copy)));
        for_all.extend(copies.clone().find(|copy| copy.home != for_all[0].home));
        for marks in [(false, false), (false, true), (true, false), (true, true)] {
            let alike = copies.clone().filter(|it| (it.is_for_argo, it.is_helm_hook) == marks);
            for_all.extend(alike.clone().min_by_key(|copy| copy.argo));
            for_all.extend(alike.min_by_key(|copy| copy.helm));
        }
        let mut by_lane = FxHashMap::default();
        for copy in copies {
            for lane in copy.cvo.iter().flat_map(|position| position.lanes()).flatten() {
                let earliest = by_lane.entry(lane).or_insert(copy);
                if rank(copy) < rank(earliest) {
                    *earliest = copy;
                }
            }
        }
        Self { for_all, by_lane }
    }

    fn facing(&self, dependent: &Step) -> impl Iterator<Item = &'s Step> {
        let lanes = dependent.cvo.map(|own| [Some(own.component()), own.unordered_lane()]);
        let in_lanes = lanes.into_iter().flatten().filter_map(|lane| self.by_lane.get(&lane?));
        self.for_all.iter().chain(in_lanes).copied()
    }
}
