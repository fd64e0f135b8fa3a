//! Which apps the manifests apply, and how much of each they hold.

use plimsoll_sdk::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Settings;

pub const TRACKING_ID: &str = "argocd.argoproj.io/tracking-id";

/// The key of the annotation or label that names an app, and the name.
pub type App<'s> = (&'s str, &'static str);

pub struct Apps<'s> {
    settings: &'s Settings,
    applied: FxHashMap<App<'s>, Applied>,
    is_complete: bool,
}

#[derive(Default)]
struct Applied {
    first_manifest: Option<Object>,
    namespaces: FxHashSet<&'static str>,
    members: usize,
    members_in_manifests: usize,
    is_installed_elsewhere: bool,
}

impl<'s> Apps<'s> {
    pub fn new(set: &Set, settings: &'s Settings) -> Self {
        let is_complete = set.run().is_complete();
        let mut apps = Self { settings, applied: FxHashMap::default(), is_complete };
        for manifest in set.checked("*") {
            let previous = manifest.previous();
            let namespace = manifest.namespace().or_else(|| previous?.namespace());
            for version in [Some(manifest), previous].into_iter().flatten() {
                if let Some(app) = apps.app_of(version) {
                    let applied = apps.applied.entry(app).or_default();
                    applied.first_manifest.get_or_insert(manifest);
                    applied.namespaces.extend(namespace);
                }
            }
        }
        // Variants share a previous version.
        let mut replaced = FxHashSet::default();
        let counts_namespaces = !settings.ignore_kinds.iter().any(|it| it == "Namespace");
        let is_shared = counts_namespaces || set.nearby("*").any(|it| apps.may_be_shared(it));
        let objects: Vec<_> = match is_shared {
            true => set.all("*").collect(),
            false => set.nearby("*").collect(),
        };
        for object in objects.into_iter().chain(set.all_removed("*")) {
            if object.origin() != Origin::Manifest {
                apps.count(object, false);
            } else if let Some(previous) = object.previous().filter(|it| replaced.insert(*it)) {
                apps.count(previous, true);
            }
        }
        apps
    }

    /// Whether it may belong to another installation of an app, in any namespace.
    fn may_be_shared(&self, object: Object) -> bool {
        object.namespace().is_none()
            && self.app_of(object).is_some_and(|app| self.applied.contains_key(&app))
            && self.settings.can_be_member(object)
    }

    fn count(&mut self, object: Object, is_in_manifests: bool) {
        let Some(app) = self.app_of(object).and_then(|app| self.applied.get_mut(&app)) else {
            return;
        };
        if !app.reaches(object) {
            app.is_installed_elsewhere = true;
        } else if self.settings.can_be_member(object) {
            app.members += 1;
            app.members_in_manifests += usize::from(is_in_manifests);
        }
    }

    /// Whether a cluster object that no manifest replaces is of an app that they hold in whole.
    pub fn has_dropped(&self, object: Object) -> bool {
        self.app_of(object).and_then(|app| self.applied.get(&app)).is_some_and(|app| {
            app.reaches(object)
                && (self.is_complete || app.members_in_manifests > app.members / 2)
                && !(app.is_installed_elsewhere && object.namespace().is_none())
                && self.settings.can_be_member(object)
        })
    }

    /// One of the manifests of the app that `object` belongs to.
    pub fn manifest_beside(&self, object: Object) -> Option<Object> {
        self.applied.get(&self.app_of(object)?)?.first_manifest
    }

    pub fn app_of(&self, object: Object) -> Option<App<'s>> {
        let tracked = object.annotation(TRACKING_ID).and_then(|id| id.split_once(':'));
        tracked.map(|(name, _)| (TRACKING_ID, name)).or_else(|| self.labelled_app_of(object))
    }

    pub fn labelled_app_of(&self, object: Object) -> Option<App<'s>> {
        let labels = object.labels();
        self.settings
            .app_labels
            .iter()
            .find_map(|key| Some((key.as_str(), labels.get(key).text()?)))
    }
}

impl Applied {
    fn reaches(&self, object: Object) -> bool {
        object.namespace().is_none_or(|namespace| self.namespaces.contains(namespace))
    }
}
