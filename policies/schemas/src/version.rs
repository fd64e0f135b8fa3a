//! The Kubernetes version that objects are judged at.

use plimsoll_sdk::Run;

/// The minor versions that the table of built-in kinds describes.
pub const OLDEST: u32 = 29;
pub const NEWEST: u32 = 37;

/// A minor version. Without one, what any version takes passes.
#[derive(Clone, Copy)]
pub struct Version(pub Option<u32>);

impl Version {
    pub fn of(run: Run) -> Self {
        Self(run.kube_version().map(|(_, minor)| minor))
    }

    pub fn is_known_to_be_from(self, minor: u32) -> bool {
        self.0.is_some_and(|own| own >= minor)
    }

    pub fn is_known_to_be_before(self, minor: u32) -> bool {
        self.0.is_some_and(|own| own < minor)
    }

    /// Whether it may have kinds, fields and values that the table lacks.
    pub fn is_newer_than_table(self) -> bool {
        self.is_known_to_be_from(NEWEST + 1)
    }

    pub fn is_within(self, span: Span) -> bool {
        self.0.is_none_or(|own| (span.first..=span.last).contains(&own.clamp(OLDEST, NEWEST)))
    }
}

/// The minor versions that have a kind, a field or a value.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    /// Splits `name@first-last`, in which either end may be left out.
    pub fn split_off(text: &str) -> (&str, Self) {
        let (name, span) = relations::text::split(text, b'@');
        let (first, last) = relations::text::split(span, b'-');
        (
            name,
            Self { first: first.parse().unwrap_or(OLDEST), last: last.parse().unwrap_or(NEWEST) },
        )
    }

    /// Says why `version` lacks `name`.
    pub fn explain(self, name: &str, version: Version) -> String {
        let (change, minor) = match version.is_known_to_be_before(self.first) {
            true => ("added", self.first),
            false => ("removed", self.last + 1),
        };
        let own = version.0.unwrap_or(NEWEST);
        format!("{name} was {change} in Kubernetes 1.{minor}, and this is checked against 1.{own}")
    }
}
