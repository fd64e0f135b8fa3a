//! Reads Kubernetes manifests as kubectl does, with positions and without secrets.
//!
//! The host and the SDK's native tests share this crate, so a rule sees the same input in both.
//! It is internal: they pin its exact version, and its API may change in any release.

#![forbid(unsafe_code)]

mod delivery;
mod document;
mod glob_index;
mod limits;
mod object;
mod problem;
pub mod provenance;
mod read;
pub mod redact;
mod source;
mod tree;

pub use delivery::{Applier, Delivery};
pub use document::Document;
pub use glob_index::GlobIndex;
pub use limits::Limits;
pub use object::{Object, ValueWords};
pub use problem::Problem;
#[cfg(feature = "fuzzing")]
pub use read::compare_parsers;
pub use read::{Found, Reading, TEMPLATE as UNRENDERED_TEMPLATE, read, read_documents};
pub use source::{Place, Source, merge_ranges};
