//! Plain files that define the same objects in different ways, and so are not applied together.

use plimsoll_sdk::prelude::*;
use relations::samples::{self, may_hold_alternatives, plain_file};
use rustc_hash::{FxHashMap, FxHashSet};

type Identity = (&'static str, &'static str, Option<&'static str>);

pub struct TwinFolders {
    objects: FxHashMap<&'static str, FxHashSet<Identity>>,
    /// The folders of samples that define an object twice.
    of_snippets: FxHashSet<&'static str>,
    /// Two folders may have a conflict over each of their objects.
    compared: FxHashMap<[&'static str; 2], bool>,
}

impl TwinFolders {
    pub fn new(set: &Set) -> Self {
        let mut objects = FxHashMap::<_, FxHashSet<_>>::default();
        let mut of_snippets = FxHashSet::default();
        for object in set.checked("*").filter(|_| may_hold_alternatives(set.run())) {
            if let Some(folder) = plain_folder(object) {
                let identity = (object.kind(), object.name(), object.namespace());
                let is_new = objects.entry(folder).or_default().insert(identity);
                if !is_new && samples::depth(object) > 0 {
                    of_snippets.insert(folder);
                }
            }
        }
        Self { objects, of_snippets, compared: FxHashMap::default() }
    }

    /// Whether the two are in folders that mostly define the same objects, or in different snippets.
    pub fn divide(&mut self, one: Object, other: Object) -> bool {
        let Some((ours, theirs)) = plain_folder(one).zip(plain_folder(other)) else { return false };
        if ours == theirs {
            return one.file() != other.file() && self.of_snippets.contains(ours);
        }
        let are_twins = || {
            let (ours, theirs) = (self.objects.get(ours)?, self.objects.get(theirs)?);
            let shared = ours.intersection(theirs).count();
            Some(shared >= 2 && 2 * shared > ours.len().max(theirs.len()))
        };
        *self.compared.entry([ours, theirs]).or_insert_with(|| are_twins() == Some(true))
    }
}

fn plain_folder(object: Object) -> Option<&'static str> {
    plain_file(object).and(object.folder())
}
