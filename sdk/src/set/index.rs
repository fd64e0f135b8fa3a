//! Indexes on the objects of one kind, each built when first used.

use std::cell::OnceCell;
use std::hash::{BuildHasher, Hash};

use super::labels::LabelIndex;
use crate::Object;

pub(super) fn hash(value: impl Hash) -> u32 {
    rustc_hash::FxBuildHasher.hash_one(value) as u32
}

/// Objects by the hash of some key, then by namespace. Keys can collide, so callers test what
/// they get.
pub(super) struct Postings(Vec<(u64, Object)>);

impl Postings {
    pub fn new(entries: &mut dyn Iterator<Item = (u32, Object)>) -> Self {
        let mut postings: Vec<_> =
            entries.map(|(key, object)| (slot(key, object.namespace()), object)).collect();
        postings.sort_unstable();
        Self(postings)
    }

    /// The objects under `key` that are in the namespace, then those that may be.
    pub fn get<'a>(
        &'static self,
        key: u32,
        namespace: Option<&'a str>,
    ) -> impl Iterator<Item = Object> + use<'a> {
        let objects = self.slices(key, namespace).into_iter().flatten().map(|(_, object)| *object);
        objects.filter(move |it| namespace.zip(it.namespace()).is_none_or(|(a, b)| a == b))
    }

    pub fn count(&self, key: u32, namespace: Option<&str>) -> usize {
        self.slices(key, namespace).iter().map(|slice| slice.len()).sum()
    }

    fn slices(&self, key: u32, namespace: Option<&str>) -> [&[(u64, Object)]; 2] {
        let between = |first: u64, last: u64| {
            let rest = &self.0[self.0.partition_point(|(slot, _)| *slot < first)..];
            &rest[..rest.partition_point(|(slot, _)| *slot <= last)]
        };
        let (unplaced, placed) = (slot(key, None), slot(key, namespace));
        match namespace {
            Some(_) => [between(placed, placed), between(unplaced, unplaced)],
            None => [between(unplaced, unplaced | u64::from(u32::MAX)), &[]],
        }
    }
}

fn slot(key: u32, namespace: Option<&str>) -> u64 {
    u64::from(key) << 32 | namespace.map_or(0, |name| u64::from(hash(name).max(1)))
}

/// The objects that one `kind` selects.
#[derive(Default)]
pub(super) struct Group {
    pub kind: String,
    pub objects: Vec<Object>,
    pub removed: Vec<Object>,
    by_name: OnceCell<Postings>,
    by_namespace: OnceCell<Postings>,
    removed_by_name: OnceCell<Postings>,
    by_folder: OnceCell<Postings>,
    pub own_labels: LabelIndex,
    pub pod_labels: LabelIndex,
}

impl Group {
    pub fn new(kind: &str, selectors: &[&str], all: &[Object]) -> &'static Self {
        let selected = all.iter().filter(|it| selectors.iter().any(|kind| it.is_selected_by(kind)));
        let (objects, removed) = selected.partition(|object| object.removal().is_none());
        Box::leak(Box::new(Self { kind: kind.to_owned(), objects, removed, ..Self::default() }))
    }

    pub fn by_name(&self) -> &Postings {
        self.by_name.get_or_init(|| by_name(&self.objects))
    }

    pub fn removed_by_name(&self) -> &Postings {
        self.removed_by_name.get_or_init(|| by_name(&self.removed))
    }

    /// By folder and name.
    pub fn by_folder(&self) -> &Postings {
        let entry = |it: &Object| (hash((it.folder(), it.name())), *it);
        self.by_folder.get_or_init(|| Postings::new(&mut self.objects.iter().map(entry)))
    }

    /// Everything is under the key 0.
    pub fn by_namespace(&self) -> &Postings {
        self.by_namespace.get_or_init(|| Postings::new(&mut self.objects.iter().map(|it| (0, *it))))
    }
}

fn by_name(objects: &[Object]) -> Postings {
    let named = objects.iter().filter(|object| !object.name().is_empty());
    Postings::new(&mut named.map(|object| (hash(object.name()), *object)))
}
