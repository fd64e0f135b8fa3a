//! Manifests that ask OpenShift's Cluster Version Operator (CVO) to delete their object.
//!
//! Every other installer ignores the annotation, and applies such a manifest like any other.

use plimsoll_manifests::Object;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::applications::folder_of_file;
use crate::{Entry, Fate, OBJECTS_PER_TASK, Origin};

const DELETE: &str = "release.openshift.io/delete";
const CLUSTER_PROFILE: &str = "include.release.openshift.io/";

pub(crate) fn mark(entries: &mut [Entry], is_enforced: bool) {
    let asks =
        |entry: &Entry| entry.origin != Origin::Cluster && entry.annotation(DELETE) == Some("true");
    if is_enforced || !entries.par_iter().with_min_len(OBJECTS_PER_TASK).any(asks) {
        return;
    }
    let objects = entries.iter().map(|entry| entry.object);
    let cvo_folders: FxHashSet<_> =
        objects.filter(|it| is_for_cvo(it)).filter_map(folder).collect();
    for entry in entries.iter_mut().filter(|entry| asks(entry)) {
        if folder(entry.object).is_some_and(|folder| cvo_folders.contains(folder)) {
            (entry.fate, entry.checked) = (Fate::Tombstone, false);
        } else if is_only_a_name(entry.object) {
            // A name alone is evidently meant as a deletion. It is checked all the same.
            entry.fate = Fate::Tombstone;
        }
    }
}

/// The CVO reads plain files, and renders no chart or overlay.
fn folder(object: &Object) -> Option<&str> {
    folder_of_file(object).filter(|_| object.rendered_from.is_none())
}

/// Its file has a run level in its name, or it names a cluster profile.
fn is_for_cvo(object: &Object) -> bool {
    let name = object.file.as_deref().and_then(|file| file.rsplit('/').next());
    name.is_some_and(|name| name.starts_with("0000_"))
        || object.annotations().map().iter().any(|(key, _)| key.starts_with(CLUSTER_PROFILE))
}

fn is_only_a_name(object: &Object) -> bool {
    object.json().map().len() == ["apiVersion", "kind", "metadata"].len()
}
