//! A position in a file of the repository.

/// Where a rendered field was written, as exactly as that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub file: String,
    pub line: Option<u32>,
    pub column: Option<u32>,
}
