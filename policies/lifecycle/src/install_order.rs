mod argo;
mod copies;
mod cvo;
mod helm;
mod needs;
mod step;

use plimsoll_sdk::prelude::*;

use copies::Copies;
use needs::Need;
use step::{Delay, Step};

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
/// hides the fault until the next fresh install.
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
///   Namespace from another one is a race, and a warning. Of the workloads, it waits for
///   Deployments, DaemonSets and Jobs.
/// - **Argo CD**, if either has a sync wave or a hook, within one folder, chart or Kustomization:
///   by phase, then wave. It moves CRDs and Namespaces ahead by itself, and waits for every workload
///   but a CronJob.
/// - **Helm**, if either is a hook, likewise: `pre-install` hooks, ordinary objects, then
///   `post-install` hooks, with hooks by weight, then name. It waits for hook Jobs and Pods. A CRD
///   counts only if it is a hook, since `crds/` goes first.
///
/// Left alone are plain manifests, needs that are in the cluster or are not in the manifests, hooks
/// that take no part in an install, and workloads with no replicas.
#[rule(severity = "error", kinds = ["*"])]
fn install_order(set: &Set, report: &mut Report, settings: &Settings) {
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
                report_late(report, dependent, &need, needed, delay);
            }
        }
    }
}

fn report_late(report: &mut Report, dependent: &Step, need: &Need, needed: &Step, delay: Delay) {
    let (installer, when, remedy) = match delay {
        Delay::CvoParallel => {
            ("the Cluster Version Operator", "in parallel", "move it to a lower level")
        }
        Delay::Cvo => (
            "the Cluster Version Operator",
            "later",
            "move it to a lower level, or ahead within the same component",
        ),
        Delay::Argo => ("Argo CD", "later", "give it the same or an earlier phase and sync wave"),
        Delay::Helm => ("Helm", "later", "make it a hook of that event with a lower weight"),
    };
    let (user, used) = (dependent.object, needed.object);
    let (first, second) = (dependent.position(delay), needed.position(delay));
    let message =
        format!("{user} ({first}) needs {used}, which {installer} applies {when} ({second})");
    let finding = report.at(need.field, message);
    finding.related(used, format!("applied {when}"));
    finding.help(format!("{used} must not come after {user}: {remedy}"));
    if delay == Delay::CvoParallel {
        finding.by_default(Severity::Warning);
    }
}
