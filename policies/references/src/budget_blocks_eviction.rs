mod overlap;
mod replicas;

use std::cell::LazyCell;

use plimsoll_sdk::prelude::*;

use crate::lookups::selections::budgets;
use replicas::{Counter, Replicas};

/// A disruption budget can never allow an eviction.
///
/// A drain then waits for ever, which stalls node upgrades and the cluster autoscaler. That happens
/// when the budget demands every replica, counted at the autoscaler's floor if there is one. It also
/// happens when two budgets cover one pod: the server refuses to evict it at all.
///
/// ```yaml
/// kind: PodDisruptionBudget
/// spec:
///   minAvailable: 2           # the Deployment has two replicas
/// ```
///
/// Let one pod go, or run one more:
///
/// ```yaml
/// spec:
///   maxUnavailable: 1
/// ```
///
/// It leaves alone pods whose number it cannot know, such as a DaemonSet's; workloads that are
/// scaled to zero; and the numbers of a budget with `ownerReferences`, with which an operator holds
/// back a primary on purpose.
#[rule(
    severity = "warning",
    kinds = ["workloads", "PodDisruptionBudget", "HorizontalPodAutoscaler", "ScaledObject.keda.sh"]
)]
fn budget_blocks_eviction(set: &Set, report: &mut Report) {
    let selections = budgets(set);
    let counter = LazyCell::new(|| Counter::new(set));
    for selection in &selections {
        let replicas = LazyCell::new(|| counter.count(selection));
        for budget in selection.owners.iter().filter(|it| it.is_checked() && !it.is_owned()) {
            check_numbers(*budget, &|| *replicas, report);
        }
    }
    overlap::check(set, &selections, report);
}

fn check_numbers(budget: Object, replicas: &dyn Fn() -> Option<Replicas>, report: &mut Report) {
    let spec = budget.get("spec");
    let (least, most) = (spec.get("minAvailable"), spec.get("maxUnavailable"));
    let never = |why: &str| format!("{budget} never allows an eviction: {why}");
    let help = "set `maxUnavailable: 1`, and no `minAvailable`";
    if most.exists() {
        // A percentage is rounded up, so only zero blocks.
        if most.as_i64().or(percentage(most)) == Some(0) {
            report.at(most, never("no pod may be unavailable")).help(help);
        }
    } else if !least.exists() {
        report.at(spec, never("it sets neither `minAvailable` nor `maxUnavailable`")).help(help);
    } else if percentage(least) >= Some(100) {
        report.at(least, never("every pod must be available")).help(help);
    } else if let Some(Replicas { total, source }) = replicas() {
        let share = |percent: i64| percent.saturating_mul(total).saturating_add(99) / 100;
        if least.as_i64().or(percentage(least).map(share)) >= Some(total) {
            let why = format!("`minAvailable` is {least}, and its pods number {total}");
            report
                .at(least, never(&why))
                .help("run more replicas, or set `maxUnavailable: 1` in place of `minAvailable`")
                .related(source, format!("{} decides how many there are", source.object()));
        }
    }
}

fn percentage(field: Node) -> Option<i64> {
    field.as_str()?.strip_suffix('%')?.parse().ok()
}
