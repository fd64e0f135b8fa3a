//! A position in a file of the repository.

use crate::Problem;

/// Where a rendered field was written, as exactly as that is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub file: String,
    pub line: Option<u32>,
    pub column: Option<u32>,
}

impl Trace {
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { line: self.line, ..Problem::new(message).in_file(&self.file) }
    }
}
