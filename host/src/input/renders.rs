//! Which charts and Kustomizations rendered, so that one reading can stand in for another.

use std::collections::HashSet;
use std::path::PathBuf;

use plimsoll_manifests::Problem;

use super::Loaded;
use super::path::SourcePath;
use super::plan::Plan;
use super::reader::Contents;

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
}

impl Loaded {
    /// Drops the errors of what failed here with its defaults, and was rendered in `other`.
    pub fn excuse_what_was_rendered_in(&mut self, other: &Self) {
        let (excused, standing): (Vec<_>, Vec<_>) = (self.renders.failed.iter())
            .partition(|(folder, _)| other.renders.succeeded.contains(folder));
        let is_in =
            |list: &[&(PathBuf, Problem)], error: &Problem| list.iter().any(|(_, it)| it == error);
        self.errors.retain(|error| !is_in(&excused, error) || is_in(&standing, error));
    }
}
