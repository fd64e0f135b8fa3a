mod argo;
mod copies;
mod cvo;
mod deployers;
mod helm;
mod needs;
mod step;
mod webhooks;

use copies::Copies;
use needs::{CRD, Need};
use plimsoll_sdk::prelude::*;
use step::{Delay, Step, Upgrade};

#[settings]
#[derive(Default)]
struct Settings {
    /// With `auto`, the file names and annotations of two objects tell which installer orders
    /// them. `cvo`, `argocd` or `helm` orders every pair, in whatever folders.
    installer: Installer,
}

#[settings]
#[derive(Clone, Copy, Default, PartialEq)]
enum Installer {
    #[default]
    Auto,
    Cvo,
    Argocd,
    Helm,
}

/// An object is installed before something that it needs.
///
/// A custom resource needs its CRD, and a namespaced object its Namespace. A workload needs its
/// ServiceAccount, and each ConfigMap and Secret that it does not mark optional. If these come
/// later, the installer fails, or waits for pods that cannot start. A cluster that already has them
/// hides the fault.
///
/// ```yaml
/// kind: Job
/// metadata:
///   annotations: {argocd.argoproj.io/hook: PreSync}
/// spec: {template: {spec: {serviceAccountName: migrate}}}
/// ---
/// kind: ServiceAccount
/// metadata:
///   name: migrate
///   # the fix: annotations: {argocd.argoproj.io/hook: PreSync}
/// ```
///
/// The first installer that fits both objects gives the order:
///
/// - **OpenShift's Cluster Version Operator**, for files named `0000_<level>_<component>_…`. Other
///   files are at level 50 if their folder has such a file, or an `include.release.openshift.io/*`
///   annotation. Components of one level run in parallel unless a Job separates them, so a CRD or
///   Namespace from another one is a race, and a warning. A fresh install runs all levels at once
///   and retries, so a need at a later level blocks only the update that adds it. Only an update
///   waits for Deployments, DaemonSets and Jobs, so what their pods need is a warning unless there
///   is a cluster or a previous release.
/// - **Argo CD**, if either has a sync wave or a hook, within one folder, chart or Kustomization:
///   by phase, then wave. It moves CRDs and Namespaces ahead by itself, and waits for every workload
///   but a CronJob.
/// - **Helm**, for a chart, or if either is a hook: `crds/`, `pre-install` hooks, ordinary objects,
///   then `post-install` hooks, with hooks by weight, then name. It waits for hook Jobs and Pods. It
///   looks up the kind of every ordinary object before it applies anything but `crds/`, so their
///   CRDs belong there, not in `templates/` or in a hook. An upgrade skips `crds/`.
///
/// Flux and Argo CD retry, so between their objects a CRD or Namespace is too late only if it comes
/// from one that waits for its user: by `dependsOn`, or because its user applies it. It is a warning if
/// the two are Applications of one parent, and the one with the CRD is in a later sync wave. The CRD and
/// the Namespace of the applying object itself are there already.
///
/// An object also needs the server of a new webhook that fails closed and matches it. Within one
/// chart, or one folder of plain files, the first such object among the next 256 is reported. It is
/// an error if one file or chart has the server later still. Otherwise it is a warning, since the
/// server's pods may be ready in time.
///
/// Left alone are other plain manifests, needs that are in the cluster or are not in the manifests, hooks
/// that take no part in an install, and workloads with no replicas.
#[rule(severity = "error", kinds = ["*"])]
fn install_order(set: &Set, report: &mut Report, settings: &Settings) {
    webhooks::check(set, report);
    deployers::check(set, report);
    let steps = step::plan(set, settings.installer);
    if steps.is_empty() {
        return;
    }
    let copies = Copies::new(set, &steps);
    for dependent in steps.iter().filter(|step| step.object.is_checked()) {
        for need in needs::of(dependent.object) {
            if let Some((needed, delay)) = copies.all_late(dependent, &need)
                && !set.is_external(need.kind, needed.object.namespace(), needed.object.name())
            {
                report_late(set, report, dependent, &need, needed, delay);
            }
        }
    }
}

fn report_late(
    set: &Set,
    report: &mut Report,
    dependent: &Step,
    need: &Need,
    needed: &Step,
    delay: Delay,
) {
    let (user, used) = (dependent.object, needed.object);
    let (first, second) = (dependent.position(delay), needed.position(delay));
    let late = |installer: &str, when: &str, remedy: &str| {
        let message =
            format!("{user} ({first}) needs {used}, which {installer} applies {when} ({second})");
        (message, format!("{used} must not come after {user}: {remedy}"))
    };
    let (message, help) = match delay {
        Delay::CvoParallel => {
            late("the Cluster Version Operator", "in parallel", "move it to a lower level")
        }
        Delay::Cvo => late(
            "the Cluster Version Operator",
            "later",
            "move it to a lower level, or ahead within the same component",
        ),
        Delay::Argo => {
            late("Argo CD", "later", "give it the same or an earlier phase and sync wave")
        }
        Delay::Helm if need.kind == CRD => late("Helm", "later", "move it to `crds/`"),
        Delay::Helm => late("Helm", "later", "make it a hook of that event with a lower weight"),
        Delay::HelmLookup => (
            format!("{user} needs {used} from the same release, and Helm looks up its kind first"),
            "move the CRD to `crds/` or to a release of its own; making it a hook does not help"
                .into(),
        ),
        Delay::HelmUpgrade => (
            format!(
                "{user} needs {used}, which is new in `crds/`, and an upgrade skips that folder"
            ),
            "apply the CRD before you upgrade, or move it to a release of its own".into(),
        ),
    };
    let finding = report.at(need.field, message);
    finding.related(used, "not there in time").help(help);
    let is_update = set.run().has_cluster() || set.run().has_previous_release();
    match delay {
        Delay::CvoParallel => finding.by_default(Severity::Warning),
        Delay::Cvo if !need.is_hard() && !is_update => finding.by_default(Severity::Warning),
        Delay::HelmUpgrade if dependent.upgrade == Upgrade::OfUnknownCrds => {
            finding.at_most(Severity::Warning)
        }
        _ => finding,
    };
}
