//! An entry of `exclude` for something that cannot be read or rendered.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use plimsoll_manifests::Problem;

use super::toml_text::quoted;
use crate::cause;
use crate::config;
use crate::input::Loaded;
use crate::input::contents::Render;
use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::path::SourcePath;
use crate::input::render::kustomize::Remedy;
use crate::terminal::inert;
use crate::wording::clip;

const LONGEST_CAUSE: usize = 120;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Exclusion {
    pub pattern: String,
    cause: String,
}

impl Exclusion {
    /// One for each file that cannot be read and each failed render that `counts`, with its error.
    pub fn all_of(loaded: &Loaded, counts: impl Fn(&Render) -> bool) -> Vec<(Self, Problem)> {
        let (failed, working): (Vec<_>, Vec<_>) =
            loaded.all_renders().partition(|render| !render.errors.is_empty() && counts(render));
        let working = Vec::from_iter(working.iter().map(|render| &render.folder));
        let of_renders = failed.iter().map(|Render { folder, errors, .. }| {
            (Self::of_render(folder, &working, &errors[0]), errors[0].clone())
        });
        let explained: BTreeSet<_> =
            loaded.all_renders().flat_map(|render| &render.errors).collect();
        let mut rest = loaded.clone();
        rest.take_unevaluated(|_| true);
        let of_files =
            rest.errors.iter().filter(|error| !explained.contains(error)).filter_map(|error| {
                let file = error.file.as_deref().filter(|file| *file != config::FILE_NAME)?;
                let exists = Path::new(file).symlink_metadata().is_ok();
                exists.then(|| (Self::of_file(file, error), error.clone()))
            });
        let mut by_pattern = BTreeMap::new();
        for (exclusion, error) in of_renders.chain(of_files) {
            by_pattern.entry(exclusion.pattern.clone()).or_insert((exclusion, error));
        }
        by_pattern.into_values().collect()
    }

    fn of_file(file: &str, problem: &Problem) -> Self {
        let cause = match Remedy::of(&problem.message) {
            Some(Remedy(key)) => format!("needs {key}"),
            None => clip(cause::gist(problem), LONGEST_CAUSE).into(),
        };
        Self { pattern: format!("/{}", escaped(file)), cause }
    }

    /// For a chart or a Kustomization. Those that are `working` stay, also inside its folder.
    fn of_render(folder: &SourcePath, working: &[&SourcePath], problem: &Problem) -> Self {
        let path = if folder.name == "." { marker(folder) } else { sole_path(folder, working) };
        let slash = if path.real.is_dir() { "/" } else { "" };
        Self::of_file(&format!("{}{slash}", path.name), problem)
    }
}

/// The path that stands for one chart or Kustomization, and for none of the `others`.
pub fn sole_path(folder: &SourcePath, others: &[&SourcePath]) -> SourcePath {
    let holds_others = others.iter().any(|other| other.real != folder.real && folder.holds(other));
    if holds_others { marker(folder) } else { folder.clone() }
}

/// The file that makes a folder a Kustomization or a chart.
fn marker(folder: &SourcePath) -> SourcePath {
    let names = KUSTOMIZATION_FILES.into_iter().chain([CHART_FILE]);
    let mut files = names.map(|name| folder.child(name.as_ref()));
    files.find(|file| file.real.is_file()).unwrap_or_else(|| folder.clone())
}

/// As a line of the list.
impl fmt::Display for Exclusion {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{},  # {}", quoted(&self.pattern), inert(&self.cause))
    }
}

/// A path as a pattern that matches nothing else.
pub fn escaped(path: &str) -> String {
    let escape = |c| "\\*?[]{}!#".contains(c).then_some('\\').into_iter().chain([c]);
    path.chars().flat_map(escape).collect()
}
