use std::cell::LazyCell;

use plimsoll_sdk::Removal;
use plimsoll_sdk::prelude::*;
use relations::certainty::has_finished;
use relations::wording::report_missing;
use rustc_hash::FxHashSet;

const ACCOUNT: &str = "ServiceAccount";

#[settings]
struct Settings {
    /// The accounts that every namespace has. OpenShift and its Pipelines operator make the last
    /// three of the default.
    assume_present: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            assume_present: ["default", "builder", "deployer", "pipeline"].map(String::from).into(),
        }
    }
}

/// A workload runs as a ServiceAccount that does not exist.
///
/// The workload is accepted, but admission then refuses each of its pods. Old pods keep running, so
/// the fault may show only when a node is replaced.
///
/// An upgrade can cause it without naming any account. The API server copies `serviceAccountName`
/// into the deprecated `serviceAccount`, which brings the name back when a merge removes only the
/// first. A release that deletes the account and leaves the field out works on a new cluster, and
/// breaks an upgraded one:
///
/// ```yaml
/// spec:                       # was `serviceAccountName: boot-proxy`
///   containers: [...]
/// ```
///
/// Name an account, or set both fields to `""`:
///
/// ```yaml
/// spec:
///   serviceAccountName: default
///   containers: [...]
/// ```
///
/// An account is missing only where the input is complete for the namespace, where a manifest for OpenShift
/// deletes it, where the release evidently makes that name itself, or where an unused one has nearly
/// its name. A name that an upgrade keeps shows only
/// with `--cluster` or `--onto`.
///
/// It leaves alone names that an operator may create or that hold template characters, workloads
/// with `ownerReferences`, and Pods and Jobs that have finished.
#[rule(severity = "error", kinds = ["workloads", "ServiceAccount"])]
fn missing_service_account(set: &Set, report: &mut Report, settings: &Settings) {
    let is_judged = |workload: Workload| !workload.is_owned() && !has_finished(workload);
    let named = set.nearby_workloads().filter_map(|workload| {
        let reference = Reference::new(workload.account_field()?);
        Some(reference.optional(!is_judged(workload) || !settings.must_find(reference.name)))
    });
    for found in set.missing(ACCOUNT, named) {
        report_missing(report, &format!("{} runs as", found.0.field.object()), ACCOUNT, &found);
    }

    let captured = LazyCell::new(|| namespaces_with_live_accounts(set));
    for workload in set.checked_workloads() {
        let Some(old) = retained_account(workload).filter(|_| is_judged(workload)) else {
            continue;
        };
        let Reference { field, namespace, name, .. } = old;
        let removed = set.removed(ACCOUNT, namespace, name);
        let is_gone = || {
            captured.contains(&namespace)
                || removed.is_some_and(|it| {
                    it.origin() == Origin::Cluster || it.removal() == Some(Removal::Tombstone)
                })
        };
        if settings.must_find(name)
            && set.get(ACCOUNT, namespace, name).is_none()
            && !set.is_external(ACCOUNT, namespace, name)
            && is_gone()
        {
            let message = format!(
                "{workload} names no account, so an upgrade keeps ServiceAccount `{name}`, which \
                 will not exist"
            );
            report.at(workload, message).related(field, "the previous version names it").help(
                "name an account (`serviceAccountName: default` will do), or set both \
                 `serviceAccountName` and `serviceAccount` to \"\"",
            );
        }
    }
}

/// The account of the previous version, if an update in place would keep it.
fn retained_account(workload: Workload) -> Option<Reference> {
    let old = workload.previous()?.as_workload()?.account_field()?;
    let is_emptied = |key| workload.pod_spec().get(key).as_str() == Some("");
    // Only the server's own kinds have the two fields kept in step.
    let is_updated_in_place = !matches!(workload.kind(), "Pod" | "Job")
        && (!workload.is_custom() || workload.kind() == "DeploymentConfig");
    let is_retained = is_updated_in_place
        && workload.account_field().is_none()
        && !(is_emptied("serviceAccountName") && is_emptied("serviceAccount"))
        && (workload.namespace().is_some() || workload.run().is_complete());
    is_retained.then(|| Reference::new(old))
}

/// Every live namespace has an account, so where the cluster shows one, it shows them all.
fn namespaces_with_live_accounts(set: &Set) -> FxHashSet<Option<&'static str>> {
    let versions = set.nearby(ACCOUNT).map(|account| account.previous().unwrap_or(account));
    versions.filter(|it| it.origin() == Origin::Cluster).map(Object::namespace).collect()
}

impl Settings {
    fn must_find(&self, name: &str) -> bool {
        name.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
            && !self.assume_present.iter().any(|present| present == name)
    }
}
