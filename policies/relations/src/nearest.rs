//! Which copy of an object is meant, where a repository has one for each environment.

use std::cell::OnceCell;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

/// Folder, kind, namespace and name.
type Address = (&'static str, &'static str, Option<&'static str>, &'static str);

/// Looks up objects of some built-in kinds by name.
pub struct Nearest<'s> {
    set: &'s Set,
    kinds: &'static [&'static str],
    /// Each object under its folder, and under every folder above that.
    below: OnceCell<FxHashMap<Address, Object>>,
}

impl<'s> Nearest<'s> {
    pub fn new(set: &'s Set, kinds: &'static [&'static str]) -> Self {
        Self { set, kinds, below: OnceCell::new() }
    }

    /// As [`Set::get`], but of several copies it is the one whose file is nearest to `from`'s.
    pub fn get(
        &self,
        from: Object,
        kind: &'static str,
        namespace: Option<&'static str>,
        name: &'static str,
    ) -> Option<Object> {
        let mut copies = self.set.get_all(kind, namespace, name);
        let first = copies.next()?;
        if copies.next().is_none() {
            return Some(first);
        }
        let below = self.below.get_or_init(|| self.index());
        let nearest = folders(from).find_map(|folder| below.get(&(folder, kind, namespace, name)));
        Some(*nearest.unwrap_or(&first))
    }

    fn index(&self) -> FxHashMap<Address, Object> {
        let mut below = FxHashMap::default();
        for object in self.kinds.iter().flat_map(|kind| self.set.all(kind)) {
            for (height, folder) in folders(object).enumerate() {
                let address = (folder, object.kind(), object.namespace(), object.name());
                if height == 0 || !below.contains_key(&address) {
                    below.insert(address, object);
                }
            }
        }
        below
    }
}

/// Its folder, then those above it.
fn folders(object: Object) -> impl Iterator<Item = &'static str> {
    std::iter::successors(object.folder(), |folder| {
        (!folder.is_empty()).then(|| folder.rsplit_once('/').map_or("", |(parent, _)| parent))
    })
}
