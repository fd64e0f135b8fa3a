//! The repository that is being checked: where its root is, and which URLs mean it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use plimsoll_abi::glob;

use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::path::{SourcePath, relative, working_folder};
use crate::input::remote::{self, repository_name, same_repository};
use crate::input::tree::git_root;

/// What is known of a tree before any of it is read.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// The paths that the user asked for.
    pub checked: &'a [SourcePath],
    /// For a previous release: its folder, and the current folder that it is an earlier version of.
    pub previous: Option<(&'a Path, &'a Path)>,
    /// `this-repository`.
    pub patterns: &'a [String],
    pub timeout: Duration,
}

pub struct Checkout {
    pub root: SourcePath,
    /// The root is known, so a path that is not under it is absent.
    pub is_certain: bool,
    /// Where git finds its tags and commits.
    pub repository: Option<PathBuf>,
    remotes: Vec<String>,
    patterns: Vec<String>,
    /// Without a remote: the URLs of which some path has been found here.
    recognized: HashSet<String>,
}

impl Checkout {
    /// `inside` is a folder that holds a deployer, and `paths` are those that deployers name.
    ///
    /// The root is Git's, unless more of `paths` lead somewhere from another folder: the user may have
    /// named an example that lies deep in a repository, and an unpacked archive has no Git.
    pub fn find(inside: &Path, paths: &[&str], surroundings: Surroundings) -> Self {
        let Surroundings { checked, previous, patterns, timeout } = surroundings;
        let here = working_folder();
        let (repository, git_top, named): (_, _, Vec<&Path>) = match previous {
            Some((tree, current)) => {
                let repository = git_root(current);
                let depth = repository.map(|it| relative(current, it));
                let depth = depth.filter(|it| tree.ends_with(it)).map(|it| it.iter().count());
                (repository, depth.and_then(|depth| tree.ancestors().nth(depth)), vec![tree])
            }
            None => {
                let named = checked.iter().map(|path| &*path.real).chain([&*here]);
                (git_root(inside), git_root(inside), named.collect())
            }
        };
        let named: Vec<_> = named.into_iter().filter(|path| inside.starts_with(path)).collect();
        let outermost = named.iter().copied().min_by_key(|path| path.iter().count());
        let top = git_top.or(outermost).unwrap_or(inside);

        let found_from = |folder: &Path| {
            let paths = paths.iter().map(|path| path.trim_start_matches(['.', '/']));
            paths.filter(|path| !path.is_empty() && folder.join(path).exists()).count()
        };
        let may_be_root = |it: &&Path| {
            git_top.is_none() || *it == top || named.iter().any(|path| path.starts_with(it))
        };
        let candidates =
            inside.ancestors().take_while(|it| it.starts_with(top)).filter(may_be_root);
        let (root, found) = (candidates.map(|folder| (folder, found_from(folder))))
            .max_by_key(|(_, found)| *found)
            .unwrap_or((top, 0));
        // What lies deep in a repository is not what that repository's remotes name.
        let repository = repository.filter(|_| root == top && (git_top.is_some() || found == 0));
        let mut remotes = repository.map(|it| remote::remotes(it, timeout)).unwrap_or_default();
        // A clone of a folder says nothing of where the repository is hosted.
        remotes.retain(|url| url.contains(':') && !url.starts_with("file:"));
        Self {
            root: SourcePath::new(root),
            is_certain: git_top == Some(root) || found > 0,
            repository: repository.map(PathBuf::from),
            remotes,
            patterns: patterns.to_vec(),
            recognized: HashSet::new(),
        }
    }

    /// Whether a source at `url`, of which `path` is wanted, is this checkout.
    pub fn is(&self, url: &str, path: &str) -> bool {
        if !self.patterns.is_empty() {
            self.patterns.iter().any(|it| glob::matches(it, url) || same_repository(it, url))
        } else if !self.remotes.is_empty() {
            // A fork has another owner and the same name.
            self.remotes.iter().any(|remote| repository_name(remote) == repository_name(url))
        } else {
            self.has(path) || self.recognized.iter().any(|it| same_repository(it, url))
        }
    }

    /// Where one path of `url` is here, another that is not is a mistake, and nothing to fetch.
    pub fn recognize(&mut self, url: &str, path: &str) {
        if self.remotes.is_empty() && self.has(path) {
            self.recognized.insert(url.into());
        }
    }

    pub fn has_patterns(&self) -> bool {
        !self.patterns.is_empty()
    }

    /// Every repository has a root, so that path tells nothing unless it can be rendered as it is.
    pub fn has(&self, path: &str) -> bool {
        let path = self.root.join(path.trim_start_matches('/'));
        if path.real == self.root.real {
            return KUSTOMIZATION_FILES
                .iter()
                .chain([&CHART_FILE])
                .any(|it| path.real.join(it).exists());
        }
        self.root.holds(&path) && path.real.exists()
    }

    /// A name for `path` that is the same in every version of the repository.
    pub fn key_of(&self, path: &Path) -> String {
        relative(path, &self.root.real).to_string_lossy().into_owned()
    }
}
