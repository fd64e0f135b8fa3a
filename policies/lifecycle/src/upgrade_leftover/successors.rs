//! The manifests that have no previous version, and what they may take the place of.

use plimsoll_sdk::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::apps::{App, Apps};

/// The API group and the kind.
type Kind = (&'static str, &'static str);
/// `None` for a cluster-scoped object, and for one that may be in any.
type Namespace = Option<&'static str>;

pub struct Successors<'s> {
    apps: &'s Apps<'s>,
    /// `None` where there are several.
    only_new: FxHashMap<(Option<App<'s>>, Kind, Namespace), Option<Object>>,
    /// For the kind and name of each manifest, whether one of them may be in any namespace.
    names: FxHashMap<(Kind, &'static str), bool>,
    /// The kinds and namespaces of the manifests whose name is filled in later.
    unsettled: FxHashSet<(Kind, Namespace)>,
}

impl<'s> Successors<'s> {
    pub fn new(set: &Set, apps: &'s Apps<'s>) -> Self {
        let (only_new, names, unsettled) = Default::default();
        let mut successors = Self { apps, only_new, names, unsettled };
        set.checked("*").for_each(|manifest| successors.add(manifest));
        successors
    }

    fn add(&mut self, manifest: Object) {
        let (kind, name) = (kind_of(manifest), manifest.name());
        let namespace = manifest.namespace().filter(|it| !is_placeholder(it));
        let is_new = manifest.previous().is_none();
        *self.names.entry((kind, name)).or_default() |= is_new && namespace.is_none();
        if is_new && is_placeholder(name) {
            self.unsettled.insert((kind, namespace));
        } else if is_new && !name.is_empty() {
            let key = (self.apps.app_of(manifest), kind, namespace);
            let only = self.only_new.entry(key).or_insert(Some(manifest));
            only.take_if(|first| !first.has_identity_of(manifest));
        }
    }

    /// Whether a manifest may turn out to be `old`, though the two could not be paired: a name or a
    /// namespace is left open on either side.
    pub fn may_replace(&self, old: Object) -> bool {
        let (kind, name) = (kind_of(old), old.name());
        let namespace = old.namespace().filter(|it| !is_placeholder(it));
        name.is_empty()
            || is_placeholder(name)
            || self
                .names
                .get(&(kind, name))
                .is_some_and(|anywhere| *anywhere || namespace.is_none())
            || [namespace, None].iter().any(|it| self.unsettled.contains(&(kind, *it)))
    }

    /// The one new manifest of the app, kind and namespace of `old`.
    pub fn new_name_of(&self, old: Object) -> Option<Object> {
        // Argo CD adds its tracking id as it applies, so a new manifest has only the labels.
        let apps = [self.apps.app_of(old), self.apps.labelled_app_of(old)];
        let mut keys = [old.namespace(), None]
            .into_iter()
            .flat_map(|namespace| apps.map(|app| (app, kind_of(old), namespace)));
        keys.find_map(|key| self.only_new.get(&key).copied()).flatten()
    }
}

fn kind_of(object: Object) -> Kind {
    (object.group(), object.kind())
}
