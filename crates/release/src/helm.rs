//! Which Helm release an object belongs to, and what an upgrade of that release will remove.

use plimsoll_manifests::Object;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Entry, Fate, OBJECTS_PER_TASK, Origin};

const RELEASE_NAME: &str = "meta.helm.sh/release-name";
const RELEASE_NAMESPACE: &str = "meta.helm.sh/release-namespace";

/// What the manifests say of one Helm release.
#[derive(Default)]
struct HelmRelease<'a> {
    /// Its namespace, according to the objects that the manifests replace.
    recorded: FxHashSet<&'a str>,
    written_to: FxHashSet<&'a str>,
    kinds: FxHashSet<&'a str>,
    /// Some manifest came out of helm.
    is_rendered: bool,
    /// How many of its objects the manifests replace, and how many they lack.
    replaced: usize,
    lacking: usize,
}

impl HelmRelease<'_> {
    /// One name may be installed in several namespaces.
    fn is_in(&self, namespace: &str) -> bool {
        let known = if self.recorded.is_empty() { &self.written_to } else { &self.recorded };
        known.is_empty() || known.contains(namespace)
    }

    /// A plain file that only has the release's label is applied beside it, and removes nothing.
    fn removes(&self, entry: &Entry) -> bool {
        let is_upgraded = self.is_rendered || self.replaced > self.lacking;
        // Nothing refers to one of these, so taking it for renamed can raise no false alarm.
        let is_renamed_webhook =
            entry.kind.ends_with("WebhookConfiguration") && self.kinds.contains(entry.kind);
        is_upgraded || is_renamed_webhook
    }
}

pub(crate) fn recorded_release(object: &Object) -> Option<&str> {
    object.release.as_deref().or_else(|| object.annotations().get(RELEASE_NAME).as_str())
}

pub(crate) fn mark_releases(entries: &mut [Entry]) {
    let mut releases: FxHashMap<&str, HelmRelease> = FxHashMap::default();
    let written = entries.par_iter().with_min_len(OBJECTS_PER_TASK).map(|entry| {
        let label = entry.object.labels().get("app.kubernetes.io/instance").as_str();
        (recorded_release(entry.object), label)
    });
    for (index, (mut name, label)) in written.collect::<Vec<_>>().into_iter().enumerate() {
        let entry = &entries[index];
        if entry.origin == Origin::Manifest {
            let previous = entry.previous.map(|previous| &entries[previous]);
            let previous_name = previous.and_then(|previous| previous.helm_release);
            name = name.or(previous_name).or(label);
            if let Some(name) = name {
                let release = releases.entry(name).or_default();
                release.recorded.extend(previous.unwrap_or(entry).annotation(RELEASE_NAMESPACE));
                release.written_to.extend(entry.namespace);
                release.kinds.insert(entry.kind);
                release.replaced += usize::from(previous_name.is_some());
                release.is_rendered = release.is_rendered
                    || entry.object.release.is_some()
                    || entry.object.was_printed_by_helm();
            }
        }
        entries[index].helm_release = name;
    }

    let mut lacking = Vec::new();
    for entry in entries.iter_mut().take_while(|entry| entry.origin != Origin::Manifest) {
        if let Some(name) = entry.helm_release
            && let Some(release) = releases.get_mut(name)
            && is_deleted_by_an_upgrade(entry)
            && entry.annotation(RELEASE_NAMESPACE).is_none_or(|home| release.is_in(home))
        {
            release.lacking += 1;
            lacking.push((name, entry));
        }
    }
    for (name, entry) in lacking {
        if releases[name].removes(entry) {
            entry.fate = Fate::RemovedByHelm;
        }
    }
}

pub(crate) fn is_deleted_by_an_upgrade(entry: &Entry) -> bool {
    // Controllers copy annotations to what they make, but Helm deletes only what it made.
    let is_owned = !entry.object.json().at("/metadata/ownerReferences").array().is_empty();
    entry.fate == Fate::Stays
        && !is_owned
        && !entry.object.in_crds_folder
        && entry.annotation("helm.sh/resource-policy") != Some("keep")
        && entry.annotation("helm.sh/hook").is_none()
}
