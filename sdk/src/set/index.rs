//! Indexes on the objects of one kind, each built when first used.

use std::cell::OnceCell;
use std::hash::{BuildHasher, Hash};

use super::labels::LabelIndex;
use crate::Object;
use crate::input::Input;

pub(super) fn hash(value: impl Hash) -> u32 {
    rustc_hash::FxBuildHasher.hash_one(value) as u32
}

/// Objects by the hash of some key, then by namespace. Keys can collide, so callers test what
/// they get.
pub(super) struct Postings {
    sorted: Vec<(u64, Object)>,
    /// Where each even share of the range of keys starts in `sorted`, so a search starts close.
    starts: Vec<u32>,
}

impl Postings {
    pub fn new(entries: &mut dyn Iterator<Item = (u32, Object)>) -> Self {
        let mut sorted: Vec<_> =
            entries.map(|(key, object)| (slot(key, object.namespace()), object)).collect();
        sorted.sort_unstable();
        let shares = sorted.len().max(1);
        let mut starts = Vec::with_capacity(shares + 1);
        for (at, (slot, _)) in sorted.iter().enumerate() {
            starts.resize(share_of((slot >> 32) as u32, shares) + 1, at as u32);
        }
        starts.resize(shares + 1, sorted.len() as u32);
        Self { sorted, starts }
    }

    /// The objects under `key` that are in the namespace, then those that may be.
    pub fn get<'a>(
        &'static self,
        key: u32,
        namespace: Option<&'a str>,
    ) -> impl Iterator<Item = Object> + Clone + use<'a> {
        let [placed, unplaced] = self.slices(key, namespace);
        let objects = placed.iter().chain(unplaced).map(|(_, object)| *object);
        objects.filter(move |it| namespace.zip(it.namespace()).is_none_or(|(a, b)| a == b))
    }

    /// Only those that are in the namespace. With `None`, all.
    pub fn placed<'a>(
        &'static self,
        key: u32,
        namespace: Option<&'a str>,
    ) -> impl Iterator<Item = Object> + Clone + use<'a> {
        let objects = self.slices(key, namespace)[0].iter().map(|(_, object)| *object);
        objects.filter(move |it| namespace.is_none() || it.namespace() == namespace)
    }

    /// Only those that have no namespace.
    pub fn unplaced(&'static self, key: u32) -> impl Iterator<Item = Object> {
        self.slices(key, Some(""))[1].iter().map(|(_, object)| *object)
    }

    pub fn count(&self, key: u32, namespace: Option<&str>) -> usize {
        self.slices(key, namespace).iter().map(|slice| slice.len()).sum()
    }

    fn slices(&self, key: u32, namespace: Option<&str>) -> [&[(u64, Object)]; 2] {
        let share = share_of(key, self.starts.len() - 1);
        let near = &self.sorted[self.starts[share] as usize..self.starts[share + 1] as usize];
        if near.is_empty() {
            return [&[], &[]];
        }
        let between = |first: u64, last: u64| {
            let rest = &near[near.partition_point(|(slot, _)| *slot < first)..];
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
pub(crate) struct Group {
    pub(super) kind: String,
    pub(super) objects: Vec<Object>,
    pub(super) removed: Vec<Object>,
    /// The cluster has more of them.
    pub(super) is_cut: bool,
    pub(super) nearby: OnceCell<Vec<Object>>,
    by_name: OnceCell<Postings>,
    by_namespace: OnceCell<Postings>,
    removed_by_name: OnceCell<Postings>,
    by_folder: OnceCell<Postings>,
    by_application: OnceCell<Postings>,
    pub(super) own_labels: LabelIndex,
    pub(super) pod_labels: LabelIndex,
}

impl Group {
    pub(super) fn new(kind: &str, selectors: &[&str], input: &'static Input) -> &'static Self {
        let (mut objects, mut removed) = (input.select(selectors).to_vec(), Vec::new());
        removed.extend(objects.extract_if(.., |object| object.removal().is_some()));
        let is_cut = input.vicinity.cuts(selectors);
        Box::leak(Box::new(Self {
            kind: kind.to_owned(),
            objects,
            removed,
            is_cut,
            ..Self::default()
        }))
    }

    pub(super) fn by_name(&self) -> &Postings {
        self.by_name.get_or_init(|| by_name(&self.objects))
    }

    pub(super) fn removed_by_name(&self) -> &Postings {
        self.removed_by_name.get_or_init(|| by_name(&self.removed))
    }

    /// By folder and name.
    pub(super) fn by_folder(&self) -> &Postings {
        let entry = |it: &Object| (hash((it.folder(), it.name())), *it);
        self.by_folder.get_or_init(|| Postings::new(&mut self.objects.iter().map(entry)))
    }

    pub(super) fn by_application(&self) -> &Postings {
        let entry = |it: &Object| (hash(it.application()), *it);
        self.by_application.get_or_init(|| Postings::new(&mut self.objects.iter().map(entry)))
    }

    /// Everything is under the key 0.
    pub(super) fn by_namespace(&self) -> &Postings {
        self.by_namespace.get_or_init(|| Postings::new(&mut self.objects.iter().map(|it| (0, *it))))
    }
}

fn by_name(objects: &[Object]) -> Postings {
    let named = objects.iter().filter(|object| !object.name().is_empty());
    Postings::new(&mut named.map(|object| (hash(object.name()), *object)))
}

pub(super) fn share_of(key: u32, shares: usize) -> usize {
    ((u64::from(key) * shares as u64) >> 32) as usize
}
