//! Needs that one object of Flux or Argo CD has, and another meets.

use plimsoll_sdk::prelude::*;
use relations::deployers::{APPLICATION, applier_of, dependencies, has_sync_option};
use rustc_hash::{FxHashMap, FxHashSet};

use super::argo;
use super::needs::{self, CRD, Need};

/// How many deployers are followed from each, which keeps long chains linear.
const MOST_AWAITED: usize = 256;

pub fn check(set: &Set, report: &mut Report) {
    let applied = set.checked("*").filter(|it| it.applied_by().is_some());
    if applied.clone().next().is_none() {
        return;
    }
    // `None` if it is there already, or comes from more than one place.
    let mut providers = FxHashMap::<_, Option<Object>>::default();
    for object in set.all("*") {
        let is_there = object.origin() != Origin::Manifest || object.previous().is_some();
        if is_there {
            providers.insert((CRD, object.kind(), Some(object.group())), None);
        }
        if let Some(met) = Need::met_by(object).filter(Need::is_hard) {
            let sole = providers.entry((met.kind, met.name, met.scope)).or_insert(Some(object));
            *sole = sole.filter(|it| !is_there && it.applied_by() == object.applied_by());
        }
    }

    let (mut awaited, mut reported) = (FxHashMap::default(), FxHashSet::default());
    for object in applied {
        for need in needs::of(object).into_iter().filter(Need::is_hard) {
            let Some(Some(needed)) = providers.get(&(need.kind, need.name, need.scope)).copied()
            else {
                continue;
            };
            let (Some(user), Some(provider)) = (applier_of(set, object), applier_of(set, needed))
            else {
                continue;
            };
            // Argo CD tries each object out before it applies any, and that needs only its kind.
            let is_tried_out = need.kind == CRD
                && !has_sync_option(object, user, "SkipDryRunOnMissingResource=true");
            if user == provider
                || exists_for(user, need)
                || user.is(APPLICATION) && !is_tried_out
                || set.is_external(need.kind, None, needed.name())
                || !reported.insert((user, needed))
            {
                continue;
            }
            let start = format!("{user} applies {object}, which needs {needed}");
            let finding = if awaited
                .entry(provider)
                .or_insert_with(|| awaited_by(set, provider))
                .contains(&user)
            {
                report
                    .at(
                        need.field,
                        format!("{start}, and that comes from {provider}, which waits for {user}"),
                    )
                    .help(format!("apply {object} separately, after {provider}"))
            } else if is_in_later_wave(provider, user) {
                report
                    .at(
                        need.field,
                        format!("{start}, and that comes from {provider}, in a later sync wave"),
                    )
                    .help(format!("give {provider} an earlier sync wave"))
                    .at_most(Severity::Warning)
            } else {
                continue;
            };
            // A cluster that runs already has it, and so may one that something else sets up.
            if needed.is("Namespace") && !set.run().has_cluster() {
                finding.at_most(Severity::Warning);
            }
            finding.related(needed, "not there in time");
        }
    }
}

/// Whether `deployer` could not exist without what is needed, as where Argo CD manages itself.
fn exists_for(deployer: Object, need: Need) -> bool {
    if need.kind != CRD {
        return deployer.namespace() == Some(need.name);
    }
    need.scope == Some(deployer.group())
        && (need.name == deployer.kind() || deployer.is(APPLICATION) && need.name == "AppProject")
}

/// The deployers that must have applied their objects before `deployer` starts.
fn awaited_by(set: &Set, deployer: Object) -> FxHashSet<Object> {
    let (mut all, mut pending) = (FxHashSet::default(), vec![deployer]);
    while let Some(next) = pending.pop().filter(|_| all.len() < MOST_AWAITED) {
        let depended = dependencies(set, next).into_iter().map(|(_, it)| it);
        pending.extend(depended.chain(applier_of(set, next)).filter(|it| all.insert(*it)));
    }
    all
}

fn is_in_later_wave(one: Object, other: Object) -> bool {
    let has_same_parent = one.applied_by().is_some_and(|it| it.kind == "Application")
        && one.applied_by() == other.applied_by();
    has_same_parent
        && argo::Position::of(one).zip(argo::Position::of(other)).is_some_and(|(a, b)| a > b)
}
