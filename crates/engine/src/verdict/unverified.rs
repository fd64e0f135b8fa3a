//! The references that could be neither found nor shown to be missing.

use std::collections::BTreeSet;

use plimsoll_manifests::Object;
use plimsoll_manifests::redact::Names;

use super::{Location, Verdict};

/// Finding its line takes time, so that is left until somebody asks.
pub(crate) struct Unverified {
    pub object: Object,
    pub pointer: String,
    pub message: String,
}

impl Verdict {
    /// A line for each, by file and line. One that several sets share comes once.
    pub fn describe_unverified(&self) -> impl Iterator<Item = String> {
        let search = self.secrets.search();
        let describe = |Unverified { object, pointer, message }: &Unverified| {
            let (location, mut message) = (Location::of(object, pointer), message.clone());
            search.mask(&mut message, &Names::default());
            let (kind, name) = (object.kind(), object.name().unwrap_or_default());
            let place = location.file.as_ref().map(|_| format!("{location}: ")).unwrap_or_default();
            (location.file, location.line, format!("{place}{kind} {name} {message}"))
        };
        let lines: BTreeSet<_> = self.unverified.iter().map(describe).collect();
        lines.into_iter().map(|(_, _, line)| line)
    }
}
