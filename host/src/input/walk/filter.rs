//! What a walk leaves out: `exclude` and `.gitignore`, which share one syntax.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::input::path::{SourcePath, working_folder};

/// The `exclude` patterns of a configuration.
#[derive(Clone)]
pub struct Exclude {
    root: PathBuf,
    patterns: Vec<String>,
    compiled: Arc<Gitignore>,
}

impl Exclude {
    pub fn new(root: &Path, globs: &[String]) -> Self {
        let anchor = |glob: &String| {
            glob.strip_prefix("./").map_or_else(|| glob.clone(), |rest| format!("/{rest}"))
        };
        let (root, patterns) =
            (SourcePath::new(root).real, Vec::from_iter(globs.iter().map(anchor)));
        Self { compiled: compile(&root, &patterns).into(), root, patterns }
    }

    /// Whether everything at and below `path` is excluded.
    pub fn covers(&self, path: &Path) -> bool {
        covers(&self.compiled, path)
    }
}

/// The patterns in force at one place of a walk.
pub struct Filter {
    exclude: Arc<Gitignore>,
    /// The outermost comes first. `None` marks a checkout, which those above it do not reach.
    gitignores: Vec<Option<Gitignore>>,
    start: PathBuf,
    /// The path that `exclude` sees for `start`. In a previous release, that is its current version.
    current: PathBuf,
    honour_gitignore: bool,
}

impl Filter {
    /// A folder named outright is always read, so patterns that cover all of it are dropped.
    pub fn new(start: &Path, current: PathBuf, exclude: &Exclude, gitignore: bool) -> Self {
        let mut filter = Self {
            exclude: if current != exclude.root && exclude.covers(&current) {
                compile_sparing(&exclude.root, &exclude.patterns, &current).into()
            } else {
                exclude.compiled.clone()
            },
            gitignores: Vec::new(),
            start: start.into(),
            current,
            honour_gitignore: gitignore,
        };
        if gitignore {
            // Outside a checkout, a `.gitignore` above the project has nothing to do with it.
            let here = working_folder();
            let top = (start.ancestors().position(|folder| folder.join(".git").exists()))
                .or_else(|| start.ancestors().position(|folder| folder == exclude.root))
                .or_else(|| start.ancestors().position(|folder| folder == here));
            for folder in start.ancestors().skip(1).take(top.unwrap_or(0)) {
                filter.gitignores.insert(0, Some(compile_sparing(folder, &lines(folder), start)));
            }
        }
        filter
    }

    /// Adds a folder's own patterns, and returns what to give [`Self::leave`] afterwards.
    pub fn enter(&mut self, folder: &Path, has_entry: impl Fn(&str) -> bool) -> usize {
        let depth = self.gitignores.len();
        if has_entry(".git") {
            self.gitignores.push(None);
        }
        if self.honour_gitignore && has_entry(".gitignore") {
            let is_named = folder == self.start && !has_entry(".git") && folder != working_folder();
            self.gitignores.push(Some(if is_named {
                compile_sparing(folder, &lines(folder), folder)
            } else {
                compile(folder, &lines(folder))
            }));
        }
        depth
    }

    pub fn leave(&mut self, depth: usize) {
        self.gitignores.truncate(depth);
    }

    pub fn is_excluded(&self, path: &Path, is_folder: bool) -> bool {
        if self.exclude.is_empty() {
            return false;
        }
        let path = self.current.join(path.strip_prefix(&self.start).unwrap_or(path));
        path.starts_with(self.exclude.path()) && self.exclude.matched(path, is_folder).is_ignore()
    }

    pub fn is_ignored_by_git(&self, path: &Path, is_folder: bool) -> bool {
        (self.gitignores.iter().rev().map_while(Option::as_ref))
            .map(|patterns| patterns.matched(path, is_folder))
            .find(|verdict| !verdict.is_none())
            .is_some_and(|verdict| verdict.is_ignore())
    }
}

/// A `.gitignore` that cannot be read leaves nothing out.
fn lines(folder: &Path) -> Vec<String> {
    let file = folder.join(".gitignore");
    let bytes = if file.is_file() { std::fs::read(file).unwrap_or_default() } else { Vec::new() };
    encoding_rs::UTF_8.decode(&bytes).0.lines().map(String::from).collect()
}

fn compile(root: &Path, patterns: &[String]) -> Gitignore {
    let mut builder = GitignoreBuilder::new(root);
    for pattern in patterns {
        // As in git, a malformed pattern matches nothing.
        _ = builder.add_line(None, pattern);
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

/// Without the patterns that would cover all of `spared`.
fn compile_sparing(root: &Path, patterns: &[String], spared: &Path) -> Gitignore {
    let all = compile(root, patterns);
    if !covers(&all, spared) {
        return all;
    }
    let mut patterns = patterns.to_vec();
    patterns.retain(|pattern| !covers(&compile(root, std::slice::from_ref(pattern)), spared));
    compile(root, &patterns)
}

fn covers(patterns: &Gitignore, path: &Path) -> bool {
    let any_manifest = if path.is_file() { path.into() } else { path.join("-.yaml") };
    !patterns.is_empty()
        && path.starts_with(patterns.path())
        && patterns.matched_path_or_any_parents(any_manifest, false).is_ignore()
}
