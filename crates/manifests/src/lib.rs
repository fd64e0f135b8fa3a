//! Reads Kubernetes manifests as kubectl does, with positions and without secrets.
//!
//! The host and the SDK's native tests share this crate, so a rule sees the same input in both.
//! It is internal: they pin its exact version, and its API may change in any release.

#![forbid(unsafe_code)]

mod document;
mod limits;
mod object;
mod problem;
mod read;
mod source;

pub use document::Document;
pub use limits::Limits;
pub use object::Object;
pub use problem::Problem;
#[cfg(feature = "fuzzing")]
pub use read::compare_parsers;
pub use read::{Found, REDACTED, Reading, read, read_documents};
pub use source::{Excerpt, Place, Source, merge_ranges};
