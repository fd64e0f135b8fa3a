//! Finds the rule, and the object, on which a call failed. A trapped module cannot be asked, so this
//! calls it again with less.

use super::interface::Linked;
use super::job::{CallResult, Job};
use crate::config::ModuleLimits;
use crate::description::Scope;
use crate::rule::EnabledRule;

/// While the objects are halved, a call gets this share of the fuel: each endless loop uses it all.
const SEARCH_FUEL_DIVISOR: u64 = 32;

/// Words such as "in the rule `a`, on Pod shop/till", for the call of `job` that failed on `handed`.
pub fn blame(
    job: &Job,
    code: &Linked,
    limits: &ModuleLimits,
    handed: &[usize],
    failed: &CallResult,
) -> String {
    let run = |rule: &EnabledRule, limits: &ModuleLimits, entries: &[usize]| {
        job.with_only(rule, entries).run(code, limits, 0, entries)
    };
    let mut costliest = (0, job.rules[0]);
    let mut culprit = (job.rules.len() == 1).then_some(job.rules[0]);
    for &rule in job.rules.iter().filter(|_| job.rules.len() > 1) {
        let result = run(rule, limits, handed);
        if result.answer.is_err() {
            culprit = Some(rule);
            break;
        }
        if result.fuel > costliest.0 {
            costliest = (result.fuel, rule);
        }
    }
    let Some(rule) = culprit else {
        return format!("in its rules together, of which `{}` does most work", costliest.1.id);
    };
    let in_rule = format!("in the rule `{}`", rule.id);
    // Each try would take the whole time again.
    if job.scope == Scope::Set || failed.has_timed_out {
        return in_rule;
    }

    let frugal = ModuleLimits { fuel: limits.fuel / SEARCH_FUEL_DIVISOR, ..*limits };
    let mut suspects = handed;
    while suspects.len() > 1 {
        let (first, second) = suspects.split_at(suspects.len() / 2);
        suspects = if run(rule, &frugal, first).answer.is_err() { first } else { second };
    }
    if handed.len() > 1 && run(rule, limits, suspects).answer.is_ok() {
        return format!(
            "{in_rule}, over {} objects; do costly work once, when its settings are read",
            handed.len()
        );
    }
    let entry = &job.set.entries[suspects[0]];
    let namespace = entry.namespace.map(|it| format!("{it}/")).unwrap_or_default();
    let file = entry.object.file.as_ref().map(|it| format!(" in {it}")).unwrap_or_default();
    format!(
        "{in_rule}, on {} {namespace}{}{file}",
        entry.kind,
        entry.object.name().unwrap_or("(unnamed)")
    )
}
