//! Finds an earlier object that clashes with a later one, without comparing every pair.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

/// Enough to get past the variants of one object.
const REMEMBERED: usize = 8;

/// The first objects to make each claim.
#[derive(Default)]
pub struct Rivals(FxHashMap<(String, Option<&'static str>), Vec<Node>>);

impl Rivals {
    /// Objects must be added in their order.
    pub fn add(&mut self, claim: &str, field: Node) {
        let object = field.object();
        let first = self.0.entry((claim.to_owned(), arena(object))).or_default();
        if first.len() < REMEMBERED && first.last().is_none_or(|last| last.object() != object) {
            first.push(field);
        }
    }

    /// Where an earlier object makes this claim, if it can conflict with `object`.
    pub fn before(&self, claim: &str, object: Object) -> Option<Node> {
        let mut first = self.0.get(&(claim.to_owned(), arena(object)))?.iter().copied();
        first.find(|it| it.object() < object && it.object().can_conflict_with(object))
    }
}

/// Objects without a namespace meet only in their own folder.
fn arena(object: Object) -> Option<&'static str> {
    object.namespace().is_none().then(|| object.folder()).flatten()
}
