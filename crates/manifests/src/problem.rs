//! What is said about the run itself, apart from findings.

use std::fmt;

/// An error that leaves the check incomplete, or a notice that does not.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub file: Option<String>,
    /// Counts from 1.
    pub line: Option<u32>,
    /// The module that failed.
    pub policy: Option<String>,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { file: None, line: None, policy: None, message: message.into() }
    }

    pub fn in_file(self, file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    pub fn at_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn in_policy(self, policy: impl Into<String>) -> Self {
        Self { policy: Some(policy.into()), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(formatter, "{file}:{line}: ")?,
            (Some(file), None) => write!(formatter, "{file}: ")?,
            (None, _) => {}
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
