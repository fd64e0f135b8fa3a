//! A finding that has a place and a severity.

use std::fmt;
use std::sync::Arc;

use plimsoll_manifests::redact::{Excerpt, Quoter};
use plimsoll_manifests::{Object, Place};

use super::fingerprint::Fingerprint;
use crate::severity::{FailOn, Severity};

/// The name of a target, or the path of a chart or an overlay. The plain files have none.
pub(crate) type SetName = Option<Arc<str>>;

pub struct Finding {
    pub rule: String,
    pub policy: String,
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub object: ObjectName,
    pub location: Location,
    pub related: Vec<Related>,
    pub fingerprint: Fingerprint,
    pub waiver: Option<Waiver>,
    /// The pointer, with list items named in place of numbered.
    pub(crate) field: String,
    pub(crate) sets: Vec<SetName>,
    /// For each of `sets`, a digest of the offending value there.
    pub(crate) values: Vec<u64>,
    /// Its fingerprints under the former ids of its rule.
    pub(crate) former_fingerprints: Vec<u64>,
    /// The `fail-on` of the file that enforces its rule.
    pub(crate) enforced: Option<FailOn>,
}

impl Finding {
    pub fn fails(&self, fail_on: FailOn) -> bool {
        self.enforced.into_iter().chain([fail_on]).any(|it| it.includes(self.severity))
    }

    /// The named sets that have this finding.
    pub fn targets(&self) -> Vec<&str> {
        self.sets.iter().filter_map(Option::as_deref).collect()
    }

    /// Its object and the related ones, as far as they were read from files.
    pub(crate) fn objects(&self) -> impl Iterator<Item = &Object> {
        let locations = self.related.iter().map(|it| &it.location).chain([&self.location]);
        locations.filter_map(|location| Some(&location.quote.as_ref()?.0))
    }

    /// What its module wrote.
    pub(crate) fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let related = self.related.iter_mut().map(|related| &mut related.message);
        [&mut self.message].into_iter().chain(&mut self.help).chain(related)
    }
}

pub struct Related {
    pub message: String,
    pub object: ObjectName,
    pub location: Location,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Waiver {
    pub reason: String,
    /// An annotation on the object, not an entry in the configuration.
    pub is_inline: bool,
}

#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ObjectName {
    pub kind: String,
    pub namespace: Option<String>,
    pub name: Option<String>,
    pub api_version: String,
}

/// `Kind/namespace/name`, as a waiver writes it.
impl fmt::Display for ObjectName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.kind)?;
        if let Some(namespace) = &self.namespace {
            write!(formatter, "/{namespace}")?;
        }
        write!(formatter, "/{}", self.name.as_deref().unwrap_or("(unnamed)"))
    }
}

pub struct Location {
    /// `None` in a live cluster.
    pub file: Option<String>,
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub pointer: String,
    /// The object was rendered from `file`, so its excerpt is not that file's text.
    pub is_rendered: bool,
    /// What an excerpt is made from, if a report asks for one.
    pub(crate) quote: Option<(Object, Place)>,
}

impl Location {
    pub(crate) fn of(object: &Object, pointer: &str) -> Self {
        let place = object.locate(pointer);
        let trace = object.provenance().map(|it| it.trace(object.json(), pointer));
        let is_rendered = trace.is_some();
        let (file, line, column) = match trace {
            Some(trace) => (Some(trace.file), trace.line, trace.column),
            None => (
                object.file.as_deref().map(String::from),
                place.as_ref().map(|place| place.line),
                place.as_ref().map(|place| place.column),
            ),
        };
        let quote = place.map(|place| (object.clone(), place));
        Self { file, line, column, pointer: pointer.into(), is_rendered, quote }
    }

    /// The text that is there. It may be secret.
    pub fn text_value(&self) -> Option<&str> {
        self.quote.as_ref()?.0.json().at(&self.pointer).as_str()
    }

    /// `None` for an object of a live cluster.
    pub fn excerpt(&self, quoter: &Quoter) -> Option<Excerpt> {
        self.quote.as_ref().and_then(|(object, place)| quoter.excerpt(object, place))
    }
}

/// `file:line:column`, which editors and terminals can follow.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.file.as_deref().unwrap_or("the cluster"))?;
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(formatter, ":{line}:{column}"),
            (Some(line), None) => write!(formatter, ":{line}"),
            (None, _) => Ok(()),
        }
    }
}
