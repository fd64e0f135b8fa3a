//! What a per-object rule is handed beside the objects that it judges.

use std::collections::{BTreeMap, BTreeSet};

use plimsoll_abi::kinds::{self, CEL_DEFINITIONS, DEFINITIONS};
use plimsoll_manifests::Object;
use rayon::prelude::*;

use crate::{Entry, Fate, Kind, OBJECTS_PER_TASK, ObjectSet, Origin, Release};

const CRD: &str = "CustomResourceDefinition";

/// CustomResourceDefinitions by group and kind. Each kind has those of one source.
pub struct Definitions<T>(BTreeMap<String, BTreeMap<String, Vec<T>>>);

/// The context of one call.
#[derive(Default)]
pub struct Context<'a> {
    pub entries: Vec<usize>,
    /// Definitions that are no part of the set. A module knows them by the numbers after the set's.
    pub outside: Vec<&'a Object>,
}

impl<'a> Definitions<&'a Object> {
    /// Those that any set may fall back on: from the other sets, else from `--schemas`.
    pub fn of(release: &'a Release) -> Self {
        let in_sets =
            Vec::from_iter(release.sets.iter().flat_map(|set| definitions_among(&set.manifests)));
        Self::new([&mut in_sets.into_iter(), &mut release.schemas.iter()], |object| object)
    }
}

impl<T: Copy> Definitions<T> {
    /// An earlier source hides a later one.
    fn new<'o>(
        sources: [&mut dyn Iterator<Item = T>; 2],
        object_of: impl Fn(T) -> &'o Object,
    ) -> Self {
        let mut known = Self::default();
        for source in sources {
            let mut added = BTreeMap::<_, Vec<T>>::new();
            for item in source {
                let Some(name) = defined_kind(object_of(item)) else { continue };
                let (variants, spec) =
                    (added.entry(name).or_default(), object_of(item).json().get("spec"));
                if variants.iter().all(|other| object_of(*other).json().get("spec") != spec) {
                    variants.push(item);
                }
            }
            for ((group, kind), variants) in added {
                known.0.entry(group.into()).or_default().entry(kind.into()).or_insert(variants);
            }
        }
        known
    }

    fn groups(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.keys().map(String::as_str)
    }

    fn of_kind(&self, group: &str, kind: &str) -> &[T] {
        self.0.get(group).and_then(|kinds| kinds.get(kind)).map_or(&[], Vec::as_slice)
    }

    fn in_group(&self, group: &str) -> impl Iterator<Item = (&String, &Vec<T>)> {
        self.0.get(group).into_iter().flatten()
    }
}

impl<T> Default for Definitions<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

/// The group and kind that a CustomResourceDefinition defines.
pub fn defined_kind(object: &Object) -> Option<(&str, &str)> {
    if object.kind() != CRD || object.group() != "apiextensions.k8s.io" {
        return None;
    }
    let spec = object.json().get("spec");
    spec.get("group").as_str().zip(spec.at("/names/kind").as_str())
}

/// Those of any group.
pub(crate) fn definitions_among<'a>(
    objects: impl IntoParallelIterator<Item = &'a Object, Iter: IndexedParallelIterator>,
) -> Vec<&'a Object> {
    objects.into_par_iter().with_min_len(OBJECTS_PER_TASK).filter(|it| it.kind() == CRD).collect()
}

/// The set's own definitions: from its manifests, else from the cluster.
pub(crate) fn own_definitions(entries: &[Entry]) -> Definitions<usize> {
    let from = |origin| {
        let is_meant =
            move |it: &Entry| it.kind == CRD && it.origin == origin && it.fate != Fate::Tombstone;
        (0..entries.len()).filter(move |at| is_meant(&entries[*at]))
    };
    Definitions::new([&mut from(Origin::Manifest), &mut from(Origin::Cluster)], |at| {
        entries[at].object
    })
}

impl<'a> ObjectSet<'a> {
    /// For a call that judges `batch`, of rules that ask for `selectors`.
    pub fn context(&self, selectors: &[&str], batch: &[usize]) -> Context<'a> {
        let mut context = Context::default();
        if selectors.iter().any(|it| *it != DEFINITIONS) {
            context.entries = self.select(selectors, true);
            context.entries.retain(|at| self.entries[*at].fate == Fate::Stays);
        }
        if selectors.contains(&DEFINITIONS) {
            let kinds: BTreeSet<_> = batch.iter().map(|at| self.entries[*at].kind_index).collect();
            let groups = kinds.iter().flat_map(|at| self.groups_to_search(&self.kinds[*at]));
            for group in groups.collect::<BTreeSet<_>>() {
                let own = self.definitions.in_group(group);
                context.entries.extend(own.flat_map(|(_, variants)| variants));
                let outside = self.parts.definitions.iter().flat_map(|it| it.in_group(group));
                context.outside.extend(outside.flat_map(|(kind, _)| self.borrowed(group, kind)));
            }
            context.entries.sort_unstable();
            context.entries.dedup();
        }
        context
    }

    /// A kind's definitions from outside the set. One of its own hides them. Several show that it
    /// holds more than one release, so what it installs may be defined elsewhere.
    fn borrowed(&self, group: &str, kind: &str) -> Vec<&'a Object> {
        let own = self.definitions.of_kind(group, kind);
        let is_own = |other: &Object| {
            own.iter()
                .any(|at| self.entries[*at].object.json().get("spec") == other.json().get("spec"))
        };
        let outside = self.parts.definitions.iter().flat_map(|it| it.of_kind(group, kind));
        outside.copied().filter(|it| own.len() != 1 && !is_own(it)).collect()
    }

    /// Whether the set holds one of the kinds that a rule `needs`.
    pub fn meets(&self, needs: &[String]) -> bool {
        let holds = |selector: &str| {
            let is_meant =
                |it: &Kind| kinds::selects(selector, it.group, it.name, it.template.is_some());
            self.kinds.iter().any(is_meant)
                || selector == CEL_DEFINITIONS && self.has_cel_definition()
        };
        needs.is_empty() || needs.iter().any(|it| holds(it))
    }

    fn has_cel_definition(&self) -> bool {
        let written = self.entries.iter().filter(|it| it.checked && it.origin == Origin::Manifest);
        let kinds: BTreeSet<_> = written.map(|it| it.kind_index).collect();
        kinds.into_iter().map(|at| &self.kinds[at]).any(|Kind { group, name, .. }| {
            let own =
                self.definitions.of_kind(group, name).iter().map(|at| self.entries[*at].object);
            let outside = self.parts.definitions.iter().flat_map(|it| it.of_kind(group, name));
            own.chain(outside.copied()).any(|definition| {
                let schemas = definition.json().at("/spec/versions").bytes();
                memchr::memmem::find(schemas, b"x-kubernetes-validations").is_some()
            })
        })
    }

    /// A kind's own group and, if nothing defines that, the groups that it may be a slip of.
    fn groups_to_search<'s>(&'s self, kind: &Kind<'s>) -> Vec<&'s str> {
        let outside = self.parts.definitions.into_iter().flat_map(Definitions::groups);
        let defined = self.definitions.groups().chain(outside);
        if !kind.group.contains('.') || defined.clone().any(|it| it == kind.group) {
            return vec![kind.group];
        }
        defined
            .filter(|it| {
                it.len().abs_diff(kind.group.len()) <= 1
                    && strsim::osa_distance(it, &kind.group.to_ascii_lowercase()) <= 1
            })
            .collect()
    }
}
