//! The values that rules marked sensitive, in any set of the run.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use aho_corasick::{AhoCorasick, MatchKind};
use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::pointer;

use super::secret::REDACTED;
use crate::{Object, Source};

#[derive(Default)]
pub struct SensitiveValues {
    /// Where they were found.
    places: Vec<(Arc<Source>, Range<usize>)>,
    /// Each as indexed JSON, with the keys that it stood at.
    values: HashMap<Vec<u8>, HashSet<String>>,
}

impl SensitiveValues {
    pub fn add(&mut self, object: &Object, path: &str) {
        if let (Some(source), Some(place)) = (object.source(), object.locate(path)) {
            self.places.push((source.clone(), place.value));
        }
        let keys = self.values.entry(object.json().at(path).bytes().into()).or_default();
        keys.extend(pointer::tokens(path).last().map(String::from));
    }

    pub fn extend(&mut self, other: Self) {
        self.places.extend(other.places);
        for (value, keys) in other.values {
            self.values.entry(value).or_default().extend(keys);
        }
    }

    pub(super) fn places(&self) -> &[(Arc<Source>, Range<usize>)] {
        &self.places
    }

    /// Whether this is a copy that no rule looked at, such as the previous release's.
    pub(super) fn has(&self, key: &str, value: Json<'_>) -> bool {
        self.values.get(value.bytes()).is_some_and(|keys| keys.contains(key))
    }

    /// Takes `value`, if it is one of these, out of the texts about it. [`Search`] leaves plain words and
    /// short values alone, but here one that stands in quotes is surely the secret.
    pub fn unquote<'t>(&self, value: Json, texts: impl Iterator<Item = &'t mut String>) {
        let Some(secret) = text_of(value).filter(|_| self.values.contains_key(value.bytes()))
        else {
            return;
        };
        for text in texts {
            for quote in ['`', '"', '\''] {
                *text = text.replace(&format!("{quote}{secret}{quote}"), REDACTED);
            }
        }
    }

    pub fn search(&self) -> Search {
        let texts: Vec<_> =
            self.values.keys().filter_map(|bytes| text_of(Json::new(bytes))).collect();
        let lines = texts.iter().flat_map(|text| text.lines().map(str::trim));
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostLongest);
        Search(
            (builder.build(lines.filter(|line| is_distinctive(line))))
                .expect("the limits on input are below the automaton's"),
        )
    }
}

fn text_of(value: Json<'_>) -> Option<String> {
    match value.value() {
        Value::Str(text) => Some(text.into()),
        Value::Int(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Masking a password such as `postgres` wherever the word occurs would give it away.
fn is_distinctive(text: &str) -> bool {
    let is_word = text.len() < 12 && text.bytes().all(|byte| byte.is_ascii_lowercase());
    text.len() >= 6 && !is_word && text != REDACTED
}

/// Finds secrets within other text: a message, a comment, a URL.
pub struct Search(AhoCorasick);

impl Search {
    pub fn mask(&self, text: &mut String) {
        self.mask_around(text, &mut (0..0));
    }

    /// Keeps `highlight` on the text that it was on.
    pub(super) fn mask_around(&self, text: &mut String, highlight: &mut Range<usize>) {
        if self.0.patterns_len() == 0 {
            return;
        }
        let (mut masked, mut copied, original) = (String::new(), 0, highlight.clone());
        for found in self.0.find_iter(text.as_str()) {
            masked.push_str(&text[copied..found.start()]);
            let (start, end) = (masked.len(), masked.len() + REDACTED.len());
            if original.start > found.start() {
                highlight.start =
                    original.start.checked_sub(found.end()).map_or(start, |n| end + n);
            }
            if original.end > found.start() {
                highlight.end = end + original.end.saturating_sub(found.end());
            }
            masked.push_str(REDACTED);
            copied = found.end();
        }
        text.replace_range(..copied, &masked);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_highlight_follows_its_text() {
        let search = Search(AhoCorasick::new(["hunter2"]).unwrap());
        for (highlight, expected) in
            [(0..1, "a"), (10..11, "b"), (4..6, REDACTED), (0..11, "a <redacted> b"), (20..21, "c")]
        {
            let (mut text, mut highlight) = ("a hunter2 b hunter2 c".to_owned(), highlight);
            search.mask_around(&mut text, &mut highlight);
            assert_eq!(text, "a <redacted> b <redacted> c");
            assert_eq!(&text[highlight], expected);
        }
    }
}
