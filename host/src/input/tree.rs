//! The files of one source. Nothing that a manifest names may lie outside them.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::path::SourcePath;
use super::scratch::{Scratch, link_out_of};
use super::unevaluated::Obstacle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// The files that are being checked.
    WorkingTree,
    /// A tag or commit of this repository.
    OwnRevision,
    ThirdParty,
}

#[derive(Clone)]
pub struct Tree {
    pub root: SourcePath,
    pub owner: Owner,
    /// For a tree of links: its folder, and the roots of the trees that the links lead into.
    linked: Option<(Arc<Scratch>, Vec<PathBuf>)>,
}

/// The same in every copy of the checkout.
impl fmt::Debug for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root.fmt(formatter)
    }
}

impl Tree {
    pub fn new(root: &Path, owner: Owner) -> Self {
        Self { root: SourcePath::new(root), owner, linked: None }
    }

    /// `links` holds links to the files of `parts`.
    pub fn of_links(links: Scratch, parts: &[Self]) -> Self {
        let is_own = parts.iter().any(|part| part.owner == Owner::WorkingTree);
        let owner = if is_own { Owner::WorkingTree } else { Owner::ThirdParty };
        let roots = parts.iter().map(|part| part.root.real.clone()).collect();
        Self { root: SourcePath::new(&links.root), owner, linked: Some((Arc::new(links), roots)) }
    }

    pub fn is_working_tree(&self) -> bool {
        self.owner == Owner::WorkingTree
    }

    /// What `path` leads to from the folder `base`, or from the root if it starts with `/`.
    pub fn resolve(&self, base: &SourcePath, path: &str) -> Result<SourcePath, Obstacle> {
        let base = if path.starts_with('/') { &self.root } else { base };
        let found = base.join(path.trim_start_matches('/'));
        self.require(&found, path).map(|()| found)
    }

    /// `written` is how the manifest spells `path`.
    pub fn require(&self, path: &SourcePath, written: &str) -> Result<(), Obstacle> {
        if self.holds(&path.real) { Ok(()) } else { Err(outside(written)) }
    }

    /// For a folder that a tool reads whole, following links.
    pub fn require_whole(&self, folder: &SourcePath) -> Result<(), Obstacle> {
        let link = link_out_of(&folder.real, |real| self.holds(real));
        link.map_or(Ok(()), |it| {
            Err(outside(&it.file_name().unwrap_or_default().to_string_lossy()))
        })
    }

    /// A file as reports show it.
    pub fn shown(&self, file: &SourcePath) -> SourcePath {
        match self.linked.as_ref().and_then(|_| file.real.canonicalize().ok()) {
            Some(real) => SourcePath::new(&real),
            None => file.clone(),
        }
    }

    fn holds(&self, real: &Path) -> bool {
        let parts = self.linked.iter().flat_map(|(_, roots)| roots);
        // A repository's `.git` may hold a login, and is no part of its source.
        let is_below =
            |root| real.strip_prefix(root).is_ok_and(|it| !it.iter().any(|it| it == ".git"));
        parts.chain([&self.root.real]).any(is_below)
    }
}

fn outside(written: &str) -> Obstacle {
    Obstacle::fault(
        format!("`{written}` leads outside its source"),
        "keep what it needs in the repository",
    )
}

/// The root of the Git repository that `path` is in.
pub fn git_root(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}
