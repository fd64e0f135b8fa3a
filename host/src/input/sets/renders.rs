//! Which charts and Kustomizations rendered, and which did not.

use std::collections::HashSet;
use std::path::PathBuf;

use plimsoll_manifests::Problem;

use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::plan::Plan;

/// By their real folders.
#[derive(Default)]
pub struct Renders {
    succeeded: HashSet<PathBuf>,
    /// Outside any target, so with default values.
    failed: Vec<(PathBuf, Problem)>,
}

impl Renders {
    pub fn has(&self, folder: &SourcePath) -> bool {
        self.succeeded.contains(&folder.real)
    }

    pub fn note(&mut self, plan: &Plan, contents: &Contents) {
        for folder in plan.rendered().map(|folder| &folder.real) {
            if contents.errors.is_empty() {
                self.succeeded.insert(folder.clone());
            } else if !plan.is_target {
                self.failed.extend(contents.errors.iter().map(|it| (folder.clone(), it.clone())));
            }
        }
    }

    /// Whether `error` only comes from folders that failed here and were rendered in `other`.
    pub fn is_resolved_in(&self, other: &Self, error: &Problem) -> bool {
        let mut folders = self.failed.iter().filter(|(_, it)| it == error).peekable();
        folders.peek().is_some() && folders.all(|(folder, _)| other.succeeded.contains(folder))
    }
}
