//! Paths that share their options.

use super::options::SetOptions;
use crate::input::path::SourcePath;

/// The paths of one set of a target, or those that no target claims.
#[derive(Clone)]
pub struct Scope {
    /// `None` for the rest.
    pub name: Option<String>,
    pub paths: Vec<SourcePath>,
    pub stdin: bool,
    pub options: SetOptions,
}
