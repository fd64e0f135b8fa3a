use plimsoll_sdk::prelude::*;
use relations::deployers::{
    HELM_RELEASE, KUSTOMIZATION, applier_of, dependencies, qualified, reference_in,
};
use rustc_hash::FxHashMap;

use crate::absent::report_absent;

/// How many members of a cycle its message names.
const MOST_NAMED: usize = 8;

/// That a deployer cannot become ready before `awaited` is.
#[derive(Clone, Copy)]
struct Wait {
    field: Node,
    awaited: Object,
}

/// A Flux Kustomization or HelmRelease waits for one that does not exist, or that waits for it.
///
/// It stays at `DependencyNotReady` for ever, and so does all that depends on it.
///
/// ```yaml
/// kind: Kustomization
/// metadata: {name: till}
/// spec:
///   dependsOn: [{name: ledger}]    # and ledger depends on till
/// ```
///
/// Correct the name, or take one dependency out of the cycle.
///
/// A cycle may also pass through a Kustomization's `wait` or `healthChecks`, which make it wait for
/// what it applies. A name that is not in the input is an error where the input is complete, and a
/// warning if another nearly has it. A dependency with a `readyExpr` closes no cycle.
#[rule(
    severity = "error",
    kinds = ["Kustomization.kustomize.toolkit.fluxcd.io", "HelmRelease.helm.toolkit.fluxcd.io"]
)]
fn dependency_never_ready(set: &Set, report: &mut Report) {
    let is_of_release = |it: Object| {
        it.is_checked() || it.origin() != Origin::Cluster || it.is_in_previous_release()
    };
    if !set.all("*").any(is_of_release) && set.all_removed("*").next().is_none() {
        return;
    }
    for kind in [KUSTOMIZATION, HELM_RELEASE] {
        let items = set.all(kind).flat_map(|it| it.at("/spec/dependsOn").items());
        report_absent(set, report, "depends on", kind, items.map(reference_in));
    }

    let waits = waits(set);
    // For each deployer that has been met: where it is on the path, until the search leaves it.
    let mut places = FxHashMap::<Object, Option<usize>>::default();
    for start in set.all("*") {
        if places.contains_key(&start) {
            continue;
        }
        places.insert(start, Some(0));
        let mut path = vec![(start, 0)];
        while let Some((deployer, next)) = path.last_mut() {
            let Some(wait) = waits.get(deployer).and_then(|all| all.get(*next)) else {
                places.insert(*deployer, None);
                path.pop();
                continue;
            };
            *next += 1;
            match places.get(&wait.awaited) {
                Some(Some(at)) => {
                    let taken = |(it, next): &(Object, usize)| waits[it][next - 1];
                    report_cycle(path[*at..].iter().map(taken), report);
                }
                Some(None) => {}
                None => {
                    places.insert(wait.awaited, Some(path.len()));
                    path.push((wait.awaited, 0));
                }
            }
        }
    }
}

fn waits(set: &Set) -> FxHashMap<Object, Vec<Wait>> {
    let mut all = FxHashMap::<_, Vec<_>>::default();
    let mut add =
        |field: Node, awaited| all.entry(field.object()).or_default().push(Wait { field, awaited });
    for deployer in set.all("*").filter(|it| it.origin() != Origin::PreviousRelease) {
        for (item, awaited) in dependencies(set, deployer) {
            if !item.get("readyExpr").exists() {
                add(item.get("name"), awaited);
            }
        }
        let is_of_flux = deployer.applied_by().is_some_and(|it| it.kind == "Kustomization");
        let parent = is_of_flux.then(|| applier_of(set, deployer)).flatten();
        if let Some(parent) = parent.filter(|it| *it != deployer && it.at("/spec/wait").is_true()) {
            add(parent.at("/spec/wait"), deployer);
        }
        let checks = deployer.at("/spec/healthChecks").items();
        for check in checks.filter(|_| !deployer.at("/spec/wait").is_true()) {
            let kind = check.get("kind").as_str().and_then(qualified);
            let kind = kind.filter(|it| [KUSTOMIZATION, HELM_RELEASE].contains(it));
            if let [awaited] =
                kind.map_or(Vec::new(), |it| set.resolve(it, reference_in(check)))[..]
                && awaited != deployer
            {
                add(check.get("name"), awaited);
            }
        }
    }
    all
}

fn report_cycle(
    cycle: impl ExactSizeIterator<Item = Wait> + DoubleEndedIterator + Clone,
    report: &mut Report,
) {
    let Some(last) = cycle.clone().rev().take(MOST_NAMED).find(|it| it.field.object().is_checked())
    else {
        return;
    };
    let mut names =
        Vec::from_iter(cycle.clone().take(MOST_NAMED).map(|it| it.field.object().name()));
    names.push(if cycle.len() > MOST_NAMED { "…" } else { names[0] });
    let message = format!(
        "{} waits in a cycle, and never becomes ready: {}",
        last.field.object(),
        names.join(" → ")
    );
    let finding = report.at(last.field, message).help("take one dependency out of the cycle");
    for Wait { field, awaited } in
        cycle.take(MOST_NAMED).filter(|it| it.field.object() != last.field.object())
    {
        finding.related(field, format!("{} waits for {awaited}", field.object()));
    }
}
