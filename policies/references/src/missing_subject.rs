use plimsoll_sdk::prelude::*;
use relations::links::{self, Family, Link};
use relations::wording::report_missing;
use rustc_hash::{FxHashMap, FxHashSet};

const ACCOUNT: &str = "ServiceAccount";

/// Kubernetes makes the first in every namespace, and OpenShift the others.
const EVERYWHERE: [&str; 4] = ["default", "builder", "deployer", "pipeline"];

/// A binding names a ServiceAccount that does not exist, or not the one that the pods run as.
///
/// The binding is accepted, and the pods that it was meant for are forbidden what they need. Whoever
/// later creates an account of that name gets the role.
///
/// ```yaml
/// subjects:
///   - kind: ServiceAccount
///     name: till
///     namespace: kube-system    # the chart puts `till` in the release's namespace
/// ```
///
/// Use the name and the namespace that the account has:
///
/// ```yaml
///     namespace: {{ .Release.Namespace }}
/// ```
///
/// An account is missing only where the input is complete for its namespace, where the release
/// evidently makes that name itself, or where an unbound one has nearly its name. Within a chart, a
/// Kustomization or a folder, it also reports a binding for an account that no workload runs as, while a workload
/// of that name runs as one that nothing binds.
///
/// It leaves alone users, groups, the control plane's accounts, bindings with `ownerReferences`, and a
/// binding that also names an account that exists, unless the other is a near miss.
#[rule(severity = "warning", kinds = ["workloads", "ServiceAccount", "RoleBinding", "ClusterRoleBinding"])]
fn missing_subject(set: &Set, report: &mut Report) {
    let subjects = links::of_family(set, Family::Subject);
    let is_exempt = |link: &Link| {
        let (binding, name) = (link.holder.object(), link.reference.name);
        binding.is_owned()
            || EVERYWHERE.contains(&name)
            || [name, binding.name()].iter().any(|it| it.starts_with("system:"))
    };
    let is_there = |it: &&Link| {
        it.holder.object().is_checked()
            && set.get(ACCOUNT, it.reference.namespace, it.reference.name).is_some()
    };
    let in_use: FxHashSet<_> =
        subjects.iter().filter(is_there).map(|it| it.holder.object()).collect();
    for found in
        set.missing(ACCOUNT, subjects.iter().map(|it| it.reference.optional(is_exempt(it))))
    {
        // One binding often names all the components of a product, installed or not.
        if found.1.near.is_none() && in_use.contains(&found.0.field.object()) {
            continue;
        }
        report_missing(report, &format!("{} binds", found.0.field.object()), ACCOUNT, &found);
    }
    report_idle_subjects(set, &subjects, report);
}

/// One side says `default`, or nothing, and the other names the release's own account.
fn report_idle_subjects(set: &Set, subjects: &[Link], report: &mut Report) {
    let render = |link: &Link| link.holder.object().application();
    let bound: FxHashSet<_> = subjects.iter().map(|it| (render(it), it.reference.name)).collect();
    let (mut running, mut unbound) = (FxHashSet::default(), FxHashMap::default());
    for workload in set.checked_workloads().filter(|it| it.application().is_some()) {
        let key = (workload.application(), workload.account());
        running.insert(key);
        if !bound.contains(&key) {
            unbound.entry((key.0, workload.name())).or_insert(workload);
        }
    }
    for link in subjects.iter().filter(|it| !running.contains(&(render(it), it.reference.name))) {
        let (binding, Reference { field, namespace, name, .. }) =
            (link.holder.object(), link.reference);
        let namesake =
            [binding.name(), name].into_iter().find_map(|it| unbound.get(&(render(link), it)));
        let Some(&workload) =
            namesake.filter(|_| link.holder.object().get("subjects").items().count() == 1)
        else {
            continue;
        };
        let is_beside = namespace.is_none_or(|it| it == workload.namespace().unwrap_or("default"));
        let is_default_involved = name == "default"
            || (workload.account() == "default" && set.get(ACCOUNT, namespace, name).is_some());
        if is_beside && is_default_involved {
            let account = workload.account();
            report
                .at(
                    field,
                    format!(
                        "{binding} binds the account `{name}`, but {workload} runs as `{account}`"
                    ),
                )
                .help("make the subject and the pod's `serviceAccountName` agree")
                .related(
                    workload.account_field().unwrap_or(workload.into()),
                    "nothing binds its account",
                );
        }
    }
}
