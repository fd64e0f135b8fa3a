use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use crate::in_place::updated_version;

/// A CustomResourceDefinition drops a version that objects may still be stored in.
///
/// The API server records each version that was ever the storage version in
/// `status.storedVersions`, and refuses a CRD that does not list them all. A fresh install works,
/// and the upgrade fails.
///
/// ```yaml
/// kind: CustomResourceDefinition   # the cluster has `storedVersions: [v1beta1, v1]`
/// spec:
///   versions:
///     - {name: v1, served: true, storage: true}
///     # the fix: - {name: v1beta1, served: false, storage: false}
/// ```
///
/// To drop the version for good, rewrite every object so that it is stored in the new one, then
/// remove the old one from `status.storedVersions`.
///
/// It needs `--cluster`, `--onto` or `--upgrade-from`. A previous version without that status, as
/// most files are, has stored at least its own storage version.
#[rule(severity = "error", kinds = ["CustomResourceDefinition"])]
fn stored_version_dropped(crd: Object, report: &mut Report) {
    let Some(previous) = updated_version(crd) else { return };
    let mut settled: FxHashSet<_> = versions(crd, false).filter_map(Node::text).collect();
    if settled.iter().any(|name| is_placeholder(name)) {
        return;
    }
    let mut stored = Vec::from_iter(previous.at("/status/storedVersions").items());
    if stored.is_empty() {
        stored.extend(versions(previous, true));
    }
    for field in stored {
        let Some(name) = field.text().filter(|name| !is_placeholder(name)) else { continue };
        if settled.insert(name) {
            let place = crd.at("/spec/versions").or(crd.at("/spec/version"));
            report
                .at(place, format!("{crd} drops version `{name}`, which objects may be stored in"))
                .key(name)
                .related(field, format!("`{name}` has been the storage version"))
                .help(format!(
                    "keep `{name}` with `served: false` until its objects are migrated and it is \
                     out of `status.storedVersions`"
                ));
        }
    }
}

/// The fields that name versions. `apiextensions.k8s.io/v1beta1` may have just `spec.version`.
fn versions(crd: Object, only_storage: bool) -> impl Iterator<Item = Node> {
    let list = crd.at("/spec/versions");
    let chosen = list.items().filter(move |it| !only_storage || it.get("storage").is_true());
    chosen.map(|it| it.get("name")).chain(list.is_empty().then(|| crd.at("/spec/version")))
}
