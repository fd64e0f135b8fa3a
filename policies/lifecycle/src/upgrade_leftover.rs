mod apps;
mod successors;

use plimsoll_sdk::prelude::*;
use relations::deployers::qualified;
use rustc_hash::FxHashSet;

use crate::hooks::is_hook;
use apps::{Apps, TRACKING_ID};
use successors::Successors;

#[settings]
struct Settings {
    /// The labels that name an object's app, in order of preference.
    app_labels: Vec<String>,
    /// Kinds that are never leftovers, as `Kind` or `Kind.group`: they hold data, or inherit their
    /// labels from whatever made them.
    ignore_kinds: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        let list = |words: &str| words.split(' ').map(String::from).collect();
        Self {
            app_labels: list("app.kubernetes.io/instance app.kubernetes.io/name"),
            ignore_kinds: list(
                "Namespace CustomResourceDefinition PersistentVolume PersistentVolumeClaim Secret \
                 Pod Endpoints EndpointSlice Lease Event",
            ),
        }
    }
}

/// A release drops or renames an object, and nothing deletes the old one.
///
/// Applying manifests creates and updates, but never deletes. The old CronJob goes on running, the
/// old role goes on granting, and the old webhook is called beside its successor. A fresh install
/// is fine, so this shows only with `--upgrade-from`, `--onto` or `--cluster`.
///
/// ```yaml
/// kind: CronJob
/// metadata:
///   name: till-report    # the last release called it till-nightly
/// ```
///
/// Keep the old name, or make the deletion a step of the upgrade:
///
/// ```sh
/// kubectl delete cronjob till-nightly
/// ```
///
/// All of `--upgrade-from` belongs to the release. An object in a cluster does if it has the app of
/// a manifest, by its Argo CD tracking id or else by `app-labels`, and is cluster-scoped or in a
/// namespace of that app's manifests. The manifests must also look like the whole app: they hold
/// more than half of its objects, or `--complete` is given.
///
/// It leaves alone what Helm manages, what Flux or Argo CD prunes, what OpenShift is asked to delete,
/// what a controller made, hooks,
/// `external` objects, objects marked `helm.sh/resource-policy: keep`, `prune: disabled`, `Prune=false` or
/// `IgnoreExtraneous`, and cluster-scoped objects of an app that is also installed elsewhere.
#[rule(severity = "warning")]
fn upgrade_leftover(set: &Set, report: &mut Report, settings: &Settings) {
    let run = set.run();
    if run.is_audit() || !(run.has_cluster() || run.has_previous_release()) {
        return;
    }
    let apps = Apps::new(set, settings);
    let successors = Successors::new(set, &apps);
    let mut reported = FxHashSet::default();
    for object in set.nearby("*").filter(|it| it.origin() != Origin::Manifest) {
        let is_dropped = match object.is_in_previous_release() {
            true => settings.can_be_member(object),
            false => apps.has_dropped(object),
        };
        // A previous release may hold several variants of it.
        let identity = (object.group(), object.kind(), object.namespace(), object.name());
        if !is_dropped
            || is_looked_after(set, object)
            || is_left_with_its_applier(set, object)
            || successors.may_replace(object)
            || !reported.insert(identity)
        {
            continue;
        }
        let keeper = match object.applied_by() {
            Some(applier) => format!("{} {} will not prune it", applier.kind, applier.name),
            None => "applying them will not delete it".into(),
        };
        let finding =
            report.at(object, format!("{object} is no longer in the manifests, and {keeper}"));
        match successors.new_name_of(object) {
            Some(new) => finding
                .related(new, format!("{new} is new, and may be its successor"))
                .help(format!("keep the name `{}`, or delete it in this upgrade", object.name())),
            None => {
                if let Some(manifest) =
                    apps.manifest_beside(object).filter(|_| !object.is_in_previous_release())
                {
                    finding.related(manifest, format!("{manifest} is of the same app"));
                }
                finding.help("delete it in this upgrade, or put it back in the manifests")
            }
        };
    }
}

impl Settings {
    fn can_be_member(&self, object: Object) -> bool {
        !object.is_owned()
            && !object.get("metadata").get("deletionTimestamp").exists()
            && !self.ignore_kinds.iter().any(|kind| object.is(kind))
    }
}

/// The deployer that is left over stands for all that it goes on applying.
fn is_left_with_its_applier(set: &Set, object: Object) -> bool {
    object.applied_by().is_some_and(|it| {
        let appliers = qualified(it.kind).map(|kind| set.get_all(kind, it.namespace, it.name));
        appliers.into_iter().flatten().any(|it| it.origin() != Origin::Manifest && it != object)
    })
}

/// Whether something else deletes it, or it is meant to stay.
fn is_looked_after(set: &Set, object: Object) -> bool {
    let lists = |key: &str, option: &str| {
        object.annotation(key).is_some_and(|list| list.split(',').any(|it| it.trim() == option))
    };
    // A controller may copy an object's annotations to what it makes.
    let is_copy = |id: &str| id.rsplit_once('/').is_none_or(|(_, name)| name != object.name());
    let kind = match object.group() {
        "" => object.kind().to_owned(),
        group => [object.kind(), group].join("."),
    };
    object.helm_release().is_some()
        || lists("helm.sh/resource-policy", "keep")
        || lists("argocd.argoproj.io/sync-options", "Prune=false")
        || lists("kustomize.toolkit.fluxcd.io/prune", "disabled")
        || lists("argocd.argoproj.io/compare-options", "IgnoreExtraneous")
        || is_hook(object)
        || object.annotation(TRACKING_ID).is_some_and(is_copy)
        || set.is_external(&kind, object.namespace(), object.name())
}
