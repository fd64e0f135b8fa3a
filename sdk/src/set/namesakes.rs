//! Finds a name of the same application that has a word more or less, without comparing every pair.

use rustc_hash::FxHashMap;

use super::Reference;
use crate::Node;

/// What of a name an entry is filed under.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Whole,
    /// Its first words.
    Head,
    /// Its last words.
    Tail,
    /// All but its last word.
    Stem,
}

/// By application, part and text: the first name to have it.
#[derive(Default)]
pub(super) struct Namesakes(FxHashMap<(&'static str, Part, &'static str), Reference>);

impl Namesakes {
    pub fn insert(&mut self, named: Reference) {
        let Some(application) = named.field.object().application() else { return };
        let parts = (heads(named.name).map(|it| (Part::Head, it)))
            .chain(tails(named.name).map(|it| (Part::Tail, it)))
            .chain(heads(named.name).take(1).map(|it| (Part::Stem, it)));
        for (part, text) in parts.chain([(Part::Whole, named.name)]) {
            self.0.entry((application, part, text)).or_insert(named);
        }
    }

    /// One with words added or dropped at an end, as `till-web` for `till`.
    pub fn longer_or_shorter(&self, wanted: Reference) -> Option<Node> {
        let shorter = heads(wanted.name).chain(tails(wanted.name)).map(|it| (Part::Whole, it));
        let longer = [Part::Head, Part::Tail].map(|part| (part, wanted.name));
        longer.into_iter().chain(shorter).find_map(|it| Some(self.get(wanted, it)?.field))
    }

    /// One that differs in its last word or in its middle, or in a chart in all but its end.
    pub fn reworded(&self, wanted: Reference, is_chart: bool) -> Option<Node> {
        let first_word = |name: &'static str| name.split('-').next();
        let same_end = (tails(wanted.name).filter_map(|it| self.get(wanted, (Part::Tail, it))))
            .find(|it| is_chart || first_word(it.name) == first_word(wanted.name));
        let same_stem = || self.get(wanted, (Part::Stem, heads(wanted.name).next()?));
        Some(same_end.or_else(same_stem)?.field)
    }

    fn get(&self, wanted: Reference, (part, text): (Part, &'static str)) -> Option<&Reference> {
        let letters = |name: &'static str| name.bytes().filter(u8::is_ascii_alphabetic);
        let found = self.0.get(&(wanted.field.object().application()?, part, text))?;
        let is_elsewhere = found.namespace.zip(wanted.namespace).is_some_and(|(a, b)| a != b);
        // Another number makes another name, as in `db-1` and `db-2`.
        (!is_elsewhere && !letters(found.name).eq(letters(wanted.name))).then_some(found)
    }
}

/// The longest first.
fn heads(name: &str) -> impl Iterator<Item = &str> {
    name.rmatch_indices('-').map(|(at, _)| &name[..at])
}

/// The longest first.
fn tails(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices('-').map(|(at, _)| &name[at + 1..])
}
