//! Which Helm release an object belongs to, and what an upgrade of that release will remove.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Entry, Fate, Origin};

const RELEASE_NAME: &str = "meta.helm.sh/release-name";
const RELEASE_NAMESPACE: &str = "meta.helm.sh/release-namespace";

/// Where a release of the manifests lives. One name may be installed in several namespaces.
#[derive(Default)]
struct Homes<'a> {
    recorded: FxHashSet<&'a str>,
    written_to: FxHashSet<&'a str>,
}

impl Homes<'_> {
    fn include(&self, namespace: &str) -> bool {
        let known = if self.recorded.is_empty() { &self.written_to } else { &self.recorded };
        known.is_empty() || known.contains(namespace)
    }
}

pub(crate) fn mark_releases(entries: &mut [Entry]) {
    let mut upgraded: FxHashMap<&str, Homes> = FxHashMap::default();
    for index in 0..entries.len() {
        let entry = &entries[index];
        let mut release = entry.object.release.as_deref().or(entry.annotation(RELEASE_NAME));
        if entry.origin == Origin::Manifest {
            let previous = entry.previous.map(|previous| &entries[previous]);
            let labels = entry.object.labels();
            release = (release.or(previous.and_then(|previous| previous.helm_release)))
                .or(labels.get("app.kubernetes.io/instance").as_str());
            if let Some(release) = release {
                let homes = upgraded.entry(release).or_default();
                homes.recorded.extend(previous.unwrap_or(entry).annotation(RELEASE_NAMESPACE));
                homes.written_to.extend(entry.namespace);
            }
        }
        entries[index].helm_release = release;
    }

    for entry in entries.iter_mut().take_while(|entry| entry.origin != Origin::Manifest) {
        let Some(homes) = entry.helm_release.and_then(|name| upgraded.get(name)) else { continue };
        // Controllers copy annotations to what they make, but Helm deletes only what it made.
        let is_owned = !entry.object.json().at("/metadata/ownerReferences").array().is_empty();
        if entry.fate == Fate::Stays
            && !is_owned
            && entry.annotation(RELEASE_NAMESPACE).is_none_or(|home| homes.include(home))
            && entry.annotation("helm.sh/resource-policy") != Some("keep")
            && entry.annotation("helm.sh/hook").is_none()
        {
            entry.fate = Fate::RemovedByHelm;
        }
    }
}
