//! Gives each object its namespace, and pairs each manifest with what it replaces.

use std::collections::BTreeSet;

use plimsoll_abi::kinds;
use plimsoll_manifests::Object;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::scopes::Scopes;
use crate::{Entry, Fate, Kind, OBJECTS_PER_TASK, Origin, SetParts, deletions};

pub(crate) fn entries<'a>(
    parts: &SetParts<'a>,
    cluster: Vec<&'a Object>,
    scopes: &Scopes<'a>,
) -> (Vec<Entry<'a>>, Vec<Kind<'a>>) {
    let mut manifests: Vec<_> = parts.manifests.iter().collect();
    manifests.sort_by_key(|object| object.file.as_deref());
    let previous = parts.previous_release.into_iter().flatten();

    let objects: Vec<_> = (cluster.into_iter().map(|object| (object, Origin::Cluster)))
        .chain(previous.map(|object| (object, Origin::PreviousRelease)))
        .chain(manifests.into_iter().map(|object| (object, Origin::Manifest)))
        .collect();

    let kind_of = |it: &'a Object| (kinds::current_group(it.group(), it.kind()), it.kind());
    let distinct = |chunk: &[(&'a Object, Origin)]| {
        chunk.iter().map(|(object, _)| kind_of(object)).collect::<FxHashSet<_>>()
    };
    let names: BTreeSet<_> = objects.par_chunks(OBJECTS_PER_TASK).flat_map_iter(distinct).collect();
    let all_kinds: Vec<_> = names.iter().map(|name| Kind::new(*name, parts, scopes)).collect();
    let indexes: FxHashMap<_, _> = names.into_iter().zip(0..).collect();
    let all = objects.into_par_iter().with_min_len(OBJECTS_PER_TASK).map(|(object, origin)| {
        let index: usize = indexes[&kind_of(object)];
        entry(object, origin, (index, &all_kinds[index]), parts)
    });
    let mut entries: Vec<_> = all.collect();
    deletions::mark(&mut entries, parts.enforced);
    // What the last release deleted is not there.
    entries.retain(|entry| entry.origin == Origin::Manifest || entry.fate != Fate::Tombstone);

    let first_manifest = entries.len() - parts.manifests.len();
    if first_manifest > 0 && !parts.audit {
        link_versions(&mut entries, first_manifest);
    }
    (entries, all_kinds)
}

impl<'a> Kind<'a> {
    fn new((group, kind): (&'a str, &'a str), parts: &SetParts<'a>, scopes: &Scopes) -> Self {
        Self {
            group,
            name: kind,
            namespaced: scopes.is_namespaced(group, kind),
            template: parts.pod_template(group, kind),
        }
    }
}

fn entry<'a>(
    object: &'a Object,
    origin: Origin,
    (kind_index, kind): (usize, &Kind<'a>),
    parts: &SetParts<'a>,
) -> Entry<'a> {
    Entry {
        object,
        origin,
        checked: (origin == Origin::Manifest || parts.audit) && !object.context_only,
        namespace: object.namespace().or(parts.namespace).filter(|_| kind.namespaced),
        template: kind.template,
        group: kind.group,
        kind: kind.name,
        kind_index,
        name: object.name(),
        cluster_scoped: !kind.namespaced,
        previous: None,
        fate: Fate::Stays,
        helm_release: None,
        in_previous_release: origin == Origin::PreviousRelease,
    }
}

/// What is already there: by group, kind and name, then by namespace.
type Existing<'a> = FxHashMap<(&'a str, &'a str, &'a str), ByNamespace<'a>>;
type ByNamespace<'a> = FxHashMap<Option<&'a str>, Vec<usize>>;

fn link_versions(entries: &mut [Entry], first_manifest: usize) {
    let mut existing = Existing::default();
    for index in 0..first_manifest {
        let Entry { group, kind, name: Some(name), namespace, origin, .. } = entries[index] else {
            continue;
        };
        let by_namespace = existing.entry((group, kind, name)).or_default();
        match copies(by_namespace, namespace).first().copied() {
            // The cluster knows better than the last release what the object is like.
            Some(live) if entries[live].origin != origin => {
                entries[live].in_previous_release = true;
                entries[index].fate = Fate::Replaced;
            }
            _ => by_namespace.entry(namespace).or_default().push(index),
        }
    }
    for index in first_manifest..entries.len() {
        let Entry { group, kind, name: Some(name), namespace, .. } = entries[index] else {
            continue;
        };
        let Some(by_namespace) = existing.get(&(group, kind, name)) else { continue };
        let copies = copies(by_namespace, namespace);
        entries[index].previous = match copies {
            [only] => Some(*only),
            _ => (copies.iter().copied())
                .max_by_key(|copy| likeness(entries[index].object, entries[*copy].object)),
        };
        copies.iter().for_each(|copy| entries[*copy].fate = Fate::Replaced);
    }
}

/// The copies of one identity. Where either side names no namespace, there must be no choice.
fn copies<'m, 'a>(by_namespace: &'m ByNamespace<'a>, namespace: Option<&'a str>) -> &'m [usize] {
    let only = (by_namespace.iter().next())
        .filter(|(other, _)| by_namespace.len() == 1 && (namespace.is_none() || other.is_none()));
    by_namespace.get(&namespace).or(only.map(|(_, copies)| copies)).map_or(&[], Vec::as_slice)
}

/// Ranks the previous versions of an object that a release holds once for each environment or
/// cluster profile: the unchanged one, else the one from the same place, else for the same profile.
fn likeness(new: &Object, old: &Object) -> (bool, usize, usize) {
    let [new_path, old_path] = [new, old].map(|o| o.file.as_deref().unwrap_or("").rsplit('/'));
    let [new_notes, old_notes] = [new, old].map(|o| o.annotations());
    (
        new.json() == old.json(),
        new_path.zip(old_path).take_while(|(new, old)| new == old).count(),
        new_notes.map().iter().filter(|(key, value)| old_notes.get(key) == *value).count(),
    )
}
