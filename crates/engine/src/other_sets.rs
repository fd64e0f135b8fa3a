//! What one set lacks may be in another: a repository often applies several to one cluster.

use std::cell::OnceCell;
use std::collections::HashMap;

use plimsoll_manifests::Object;
use plimsoll_release::{ObjectSet, Set};

use crate::evaluation::{Absent, Evaluation, RawUnverified};

/// Of the objects with one kind and name, only so many are tried.
const MOST_TRIED: usize = 256;

/// By kind and name: the position of each set that has one, and the namespace that it has there.
type Index<'r> = HashMap<(&'r str, &'r str), Vec<(usize, Option<&'r str>)>>;

pub struct OtherSets<'r> {
    sets: &'r [Set],
    index: OnceCell<Index<'r>>,
}

impl<'r> OtherSets<'r> {
    pub fn new(sets: &'r [Set]) -> Self {
        Self { sets, index: OnceCell::new() }
    }

    /// Turns each finding about an object that another set holds into an unverified reference.
    pub fn excuse(&self, objects: &ObjectSet, evaluation: &mut Evaluation) {
        let excused = evaluation.findings.extract_if(.., |finding| {
            let referrer = objects.entries[finding.object].object;
            self.sets.len() > 1
                && finding.absent.as_ref().is_some_and(|it| self.holds(it, referrer))
        });
        for finding in excused {
            let Some(Absent { kind, name, .. }) = finding.absent else { continue };
            let message = format!("names {kind} `{name}`, which only another set holds");
            let (object, pointer) = (finding.object, finding.pointer);
            evaluation.unverified.push(RawUnverified { object, pointer, message });
            evaluation.unverified_references += 1;
        }
    }

    /// A set that holds the referrer too is its own, or an alternative to it, such as another overlay.
    fn holds(&self, absent: &Absent, referrer: &Object) -> bool {
        let index = self.index.get_or_init(|| self.build_index());
        let holders = |kind, name| index.get(&(kind, name)).map_or(&[][..], Vec::as_slice);
        let alternatives = holders(referrer.kind(), referrer.name().unwrap_or_default());
        holders(&absent.kind, &absent.name).iter().take(MOST_TRIED).any(|(set, namespace)| {
            namespace.zip(absent.namespace.as_deref()).is_none_or(|(a, b)| a == b)
                && alternatives.binary_search_by_key(set, |it| it.0).is_err()
        })
    }

    fn build_index(&self) -> Index<'r> {
        let mut index = Index::new();
        for (position, set) in self.sets.iter().enumerate() {
            for object in &set.manifests {
                let holders = index.entry((object.kind(), object.name().unwrap_or_default()));
                holders
                    .or_default()
                    .push((position, object.namespace().or(set.namespace.as_deref())));
            }
        }
        index
    }
}
