//! Makes the excerpts of one report.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use plimsoll_abi::indexed::{Json, Value};
use plimsoll_abi::pointer;

use super::excerpt::Excerpt;
use super::search::{Names, Search};
use super::sensitive::SensitiveValues;
use crate::source::merge_ranges;
use crate::{Object, Place, Source};

/// One line above shows which variable a `value:` belongs to. Each further line could hold a secret.
const LINES_BEFORE: u32 = 1;

/// Fields whose members a reader cannot guess, so that masking one gives nothing away.
const FREE_TEXT: [&str; 4] = ["annotations", "args", "command", "data"];

pub struct Quoter<'v> {
    /// Sorted and disjoint, by the source's address.
    masks: HashMap<*const Source, Vec<Range<usize>>>,
    secrets: &'v SensitiveValues,
    search: Search,
}

impl<'v> Quoter<'v> {
    /// `shown` has each object and JSON pointer that will be quoted.
    pub fn new(
        secrets: &'v SensitiveValues,
        shown: impl Iterator<Item = (&'v Object, &'v str)>,
    ) -> Self {
        let mut objects: HashMap<_, (&Object, HashSet<&str>)> = HashMap::new();
        for (object, pointer) in shown {
            let address = object.json().bytes().as_ptr();
            objects.entry(address).or_insert((object, HashSet::new())).1.insert(pointer);
        }

        let mut quoter = Self { masks: HashMap::new(), secrets, search: secrets.search() };
        for (source, range) in secrets.places() {
            quoter.mask(source, range.clone());
        }
        for (object, subjects) in objects.values() {
            quoter.mask_below(object, subjects, object.json(), &mut String::new());
        }
        quoter.masks.values_mut().for_each(merge_ranges);
        quoter
    }

    /// `None` for an object of a live cluster.
    pub fn excerpt(&self, object: &Object, place: &Place) -> Option<Excerpt> {
        let source = object.source()?;
        let masks = self.masks.get(&Arc::as_ptr(source)).map_or(&[][..], Vec::as_slice);
        // The lines above an object's first are another object's.
        let own_lines = place.line.saturating_sub(object.locate("")?.line);
        let mut excerpt = source.excerpt(place, LINES_BEFORE.min(own_lines), masks);
        let names = Names::of([object.clone()]);
        self.search.mask_around(&mut excerpt.text, &mut excerpt.highlight, &names);
        Some(excerpt)
    }

    fn mask(&mut self, source: &Arc<Source>, range: Range<usize>) {
        self.masks.entry(Arc::as_ptr(source)).or_default().push(range);
    }

    /// Masks copies of secrets, and every `env` literal that no shown finding is about: the rule
    /// that knows a credential when it sees one may be off, or may be wrong.
    fn mask_below(
        &mut self,
        object: &Object,
        subjects: &HashSet<&str>,
        json: Json,
        path: &mut String,
    ) {
        let parent = path.len();
        let is_variable = path.rsplit('/').nth(1) == Some("env");
        let is_free_text =
            is_variable || path.rsplit('/').next().is_some_and(|key| FREE_TEXT.contains(&key));
        let mut visit = |key: &str, value: Json| {
            pointer::push(path, key);
            let is_literal = is_variable && key == "value" && !subjects.contains(path.as_str());
            let quotes_secret = is_free_text
                && key != "name"
                && value.as_str().is_some_and(|it| self.search.is_in(it));
            if value.is_null() || !(is_literal || quotes_secret || self.secrets.has(key, value)) {
                self.mask_below(object, subjects, value, path);
            } else if let (Some(source), Some(place)) = (object.source(), object.locate(path)) {
                self.mask(source, place.value);
            }
            path.truncate(parent);
        };
        match json.value() {
            Value::Map(entries) => entries.iter().for_each(|(key, value)| visit(key, value)),
            Value::Array(items) => {
                items.iter().enumerate().for_each(|(at, item)| visit(&at.to_string(), item));
            }
            _ => {}
        }
    }
}
