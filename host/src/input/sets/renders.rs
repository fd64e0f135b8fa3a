//! Which charts and Kustomizations rendered, and which did not.

use std::collections::HashSet;
use std::path::PathBuf;

use plimsoll_manifests::Problem;

use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::plan::Plan;
use crate::input::unevaluated::summarize;

/// By their real folders.
#[derive(Clone, Default)]
pub struct Renders {
    succeeded: HashSet<PathBuf>,
    /// The folder of a chart, and the name of a subchart that it gave objects of.
    subcharts: HashSet<(PathBuf, String)>,
    /// Outside any target, so with default values.
    failed: Vec<(PathBuf, Problem)>,
}

impl Renders {
    pub fn has(&self, folder: &SourcePath) -> bool {
        self.succeeded.contains(&folder.real)
    }

    /// Whether a chart whose folder holds `package` was rendered with this subchart switched on.
    pub fn has_subchart(&self, package: &SourcePath, name: &str) -> bool {
        self.subcharts
            .iter()
            .any(|(chart, subchart)| subchart == name && package.real.starts_with(chart))
    }

    pub fn note(&mut self, plan: &Plan, contents: &Contents) {
        self.succeeded.extend(contents.rendered.iter().map(|folder| folder.real.clone()));
        for chart in contents.rendered.iter().map(|folder| &folder.real) {
            self.subcharts.extend(contents.subcharts.iter().map(|it| (chart.clone(), it.clone())));
        }
        for folder in plan.rendered().map(|folder| &folder.real) {
            if !contents.has_failed() {
                self.succeeded.insert(folder.clone());
                self.subcharts
                    .extend(contents.subcharts.iter().map(|it| (folder.clone(), it.clone())));
            } else if !plan.is_target {
                let errors =
                    [&contents.errors[..], &summarize(&contents.unevaluated).errors].concat();
                self.failed.extend(errors.into_iter().map(|it| (folder.clone(), it)));
            }
        }
    }

    /// Whether `error` only comes from folders that failed here and were rendered in `other`.
    pub fn is_resolved_in(&self, other: &Self, error: &Problem) -> bool {
        let mut folders = self.failed.iter().filter(|(_, it)| it == error).peekable();
        folders.peek().is_some() && folders.all(|(folder, _)| other.succeeded.contains(folder))
    }
}
