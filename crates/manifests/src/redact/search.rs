//! Finds secrets within other text: a message, a comment, an argument, a URL.
//!
//! A mask must not give a value away. If a password is also a container's name, masking that name
//! tells the reader the password. So names are never masked, nor plain words in running text.

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::ops::Range;

use plimsoll_abi::indexed::Json;
use rustc_hash::{FxHashMap, FxHashSet};

use super::secret::REDACTED;
use crate::Object;

/// A shorter value is too likely to occur by chance.
const SHORTEST: usize = 4;

#[derive(Default)]
pub struct Search {
    secrets: FxHashSet<String>,
    /// The lengths of the secrets that start with these bytes.
    lengths: FxHashMap<[u8; SHORTEST], BTreeSet<usize>>,
}

impl Search {
    pub(super) fn add(&mut self, secret: &str) {
        let secret = secret.trim();
        if let Some(start) = secret.as_bytes().first_chunk().filter(|_| secret != REDACTED) {
            self.lengths.entry(*start).or_default().insert(secret.len());
            self.secrets.insert(secret.into());
        }
    }

    pub fn mask(&self, text: &mut String, names: &Names) {
        self.mask_around(text, &mut (0..0), names);
    }

    /// Keeps `highlight` on the text that it was on.
    pub(super) fn mask_around(
        &self,
        text: &mut String,
        highlight: &mut Range<usize>,
        names: &Names,
    ) {
        let (mut masked, mut copied, original) = (String::new(), 0, highlight.clone());
        for found in self.find(text) {
            let secret = &text[found.clone()];
            if found.start < copied || !is_distinctive(secret) || names.include(secret) {
                continue;
            }
            masked.push_str(&text[copied..found.start]);
            let (start, end) = (masked.len(), masked.len() + REDACTED.len());
            if original.start > found.start {
                highlight.start = original.start.checked_sub(found.end).map_or(start, |n| end + n);
            }
            if original.end > found.start {
                highlight.end = end + original.end.saturating_sub(found.end);
            }
            masked.push_str(REDACTED);
            copied = found.end;
        }
        text.replace_range(..copied, &masked);
    }

    /// Whether free text, such as an argument, holds a secret. Here a plain word counts too.
    pub(super) fn is_in(&self, text: &str) -> bool {
        self.find(text).any(|found| {
            let is_in_word = text[..found.start].ends_with(char::is_alphanumeric)
                || text[found.end..].starts_with(char::is_alphanumeric);
            !is_in_word || is_distinctive(&text[found])
        })
    }

    /// The longest secret at each offset.
    fn find<'t>(&'t self, text: &'t str) -> impl Iterator<Item = Range<usize>> + 't {
        let searched = if self.secrets.is_empty() { "" } else { text };
        searched.as_bytes().windows(SHORTEST).enumerate().filter_map(move |(at, start)| {
            let mut ranges = self.lengths.get(start)?.iter().rev().map(|length| at..at + length);
            ranges.find(|range| text.get(range.clone()).is_some_and(|it| self.secrets.contains(it)))
        })
    }
}

/// Whether it could not be a word of a message or of a comment.
fn is_distinctive(text: &str) -> bool {
    let is_word = text.len() < 12
        && text.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
        && text.starts_with(|first: char| first.is_ascii_alphabetic());
    text.len() >= 6 && !is_word
}

/// What reports say openly about some objects: their keys, names, labels and images.
#[derive(Default)]
pub struct Names {
    objects: Vec<Object>,
    /// Each on a line. Few texts hold a secret, so this is seldom needed.
    all: OnceCell<String>,
}

impl Names {
    pub fn of(objects: impl IntoIterator<Item = Object>) -> Self {
        Self { objects: objects.into_iter().collect(), all: OnceCell::new() }
    }

    pub(super) fn include(&self, text: &str) -> bool {
        let gather = || {
            let mut all = String::new();
            self.objects.iter().for_each(|object| gather(object.json(), false, &mut all));
            all
        };
        self.all.get_or_init(gather).contains(text)
    }
}

fn gather(json: Json, is_name: bool, all: &mut String) {
    all.extend(json.as_str().filter(|_| is_name).into_iter().flat_map(|name| [name, "\n"]));
    json.array().iter().for_each(|item| gather(item, is_name, all));
    for (key, value) in json.map().iter() {
        all.extend([key, "\n"]);
        gather(value, is_name || holds_names(key), all);
    }
}

fn holds_names(key: &str) -> bool {
    key.ends_with("Name")
        || matches!(
            key,
            "apiVersion"
                | "kind"
                | "name"
                | "namespace"
                | "labels"
                | "selector"
                | "image"
                | "key"
                | "host"
                | "hosts"
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_highlight_follows_its_text() {
        let mut search = Search::default();
        search.add("hunter2");
        for (highlight, expected) in
            [(0..1, "a"), (10..11, "b"), (4..6, REDACTED), (0..11, "a <redacted> b"), (20..21, "c")]
        {
            let (mut text, mut highlight) = ("a hunter2 b hunter2 c".to_owned(), highlight);
            search.mask_around(&mut text, &mut highlight, &Names::default());
            assert_eq!(text, "a <redacted> b <redacted> c");
            assert_eq!(&text[highlight], expected);
        }
    }
}
