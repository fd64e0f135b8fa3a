//! The secrets of a run: the values of its Secrets, and those that rules marked sensitive.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::pointer;

use super::search::{Names, Search};
use super::secret::REDACTED;
use crate::{Object, Source};

#[derive(Default)]
pub struct SensitiveValues {
    /// Where rules found them.
    places: Vec<(Arc<Source>, Range<usize>)>,
    /// What rules marked, each as indexed JSON, with the keys that it stood at.
    marked: HashMap<Vec<u8>, HashSet<String>>,
    /// The files that hold Secrets, by their addresses.
    sources: HashMap<usize, Arc<Source>>,
}

impl SensitiveValues {
    /// Adds the value at a JSON pointer, which a rule has marked.
    pub fn add(&mut self, object: &Object, path: &str) {
        if let (Some(source), Some(place)) = (object.source(), object.locate(path)) {
            self.places.push((source.clone(), place.value));
        }
        let keys = self.marked.entry(object.json().at(path).bytes().into()).or_default();
        keys.extend(pointer::tokens(path).last().map(String::from));
    }

    /// Adds the values of all Secrets in the file of `object`.
    pub fn add_secrets_beside(&mut self, object: &Object) {
        if let Some(source) = object.source().filter(|it| !it.secret_values.is_empty()) {
            self.sources.entry(Arc::as_ptr(source).addr()).or_insert_with(|| source.clone());
        }
    }

    pub fn extend(&mut self, other: Self) {
        self.places.extend(other.places);
        self.sources.extend(other.sources);
        for (value, keys) in other.marked {
            self.marked.entry(value).or_default().extend(keys);
        }
    }

    pub(super) fn places(&self) -> &[(Arc<Source>, Range<usize>)] {
        &self.places
    }

    /// Whether this is a copy that no rule looked at, such as the previous release's.
    pub(super) fn has(&self, key: &str, value: Json<'_>) -> bool {
        self.marked.get(value.bytes()).is_some_and(|keys| keys.contains(key))
    }

    /// Takes `value`, if a rule marked it, out of the texts about it. [`Search`] leaves plain words
    /// and short values alone, but here one that stands in quotes is the secret, or else a name.
    pub fn unquote<'t>(
        &self,
        value: Json,
        names: &Names,
        texts: impl Iterator<Item = &'t mut String>,
    ) {
        let secret = self.marked.contains_key(value.bytes()).then(|| text_of(value)).flatten();
        let Some(secret) = secret.filter(|secret| !names.include(secret)) else { return };
        for text in texts {
            for quote in ['`', '"', '\''] {
                *text = text.replace(&format!("{quote}{secret}{quote}"), REDACTED);
            }
        }
    }

    pub fn search(&self) -> Search {
        let mut search = Search::default();
        let marked = self.marked.keys().filter_map(|bytes| text_of(Json::new(bytes)));
        marked.for_each(|text| text.lines().for_each(|line| search.add(line)));
        for written in self.sources.values().flat_map(|source| &source.secret_values) {
            let decoded = BASE64_STANDARD.decode(written.trim()).ok();
            let decoded = decoded.and_then(|bytes| String::from_utf8(bytes).ok());
            for value in [&**written].into_iter().chain(decoded.as_deref()) {
                if value.trim().contains('\n') {
                    value.lines().filter_map(setting).for_each(|it| search.add(it));
                } else {
                    search.add(value);
                }
            }
        }
        search
    }
}

/// What may be secret in one line of a file that a Secret holds. Most of a configuration file is not.
fn setting(line: &str) -> Option<&str> {
    let (_, value) = line.trim_end_matches('=').split_once(['=', ':']).unwrap_or(("", line));
    let value = value.trim().trim_matches(['"', '\'', ',', ';']);
    (value.len() >= 16 || value.len() >= 8 && value.contains(|c: char| c.is_ascii_digit()))
        .then_some(value)
}

fn text_of(value: Json<'_>) -> Option<String> {
    match value.value() {
        Value::Str(text) => Some(text.into()),
        Value::Int(number) => Some(number.to_string()),
        _ => None,
    }
}
