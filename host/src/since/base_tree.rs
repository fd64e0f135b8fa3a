//! The base, as files in a temporary folder: the work tree with the change taken back.
//!
//! Only what has changed comes from Git. The rest is copied, so that it is the same on both sides
//! whatever decrypted it or fetched it, and so that a partial clone fetches no more than it must.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plimsoll_manifests::Problem;
use rayon::prelude::*;
use tempfile::TempDir;

use super::changed::ChangedPaths;
use super::git::{Checkout, Committed};
use super::links::resolve;
use crate::input::path::{SourcePath, relative, working_folder};

pub struct BaseTree {
    /// Of the work tree.
    pub top: PathBuf,
    /// What stands for `top` in the base.
    root: PathBuf,
    pub changed: ChangedPaths,
    pub notices: Vec<Problem>,
    _folder: TempDir,
}

impl BaseTree {
    /// Without a commit the base is empty.
    pub fn of(checkout: &Checkout, commit: Option<&str>) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        // The checkout may hold decrypted secrets.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("plimsoll-base-").tempdir()?;
        // A chart at the top of the checkout keeps its folder's name.
        let name = checkout.top.file_name().unwrap_or("base".as_ref());
        let mut tree = Self {
            top: checkout.top.clone(),
            root: folder.path().canonicalize()?.join(name),
            changed: ChangedPaths::default(),
            notices: Vec::new(),
            _folder: folder,
        };
        tree.fill(checkout, commit).context("cannot check out the base")?;
        Ok(tree)
    }

    fn fill(&mut self, checkout: &Checkout, commit: Option<&str>) -> Result<()> {
        let status = checkout.status(commit)?;
        let committed = commit.map_or(Ok(Vec::new()), |commit| checkout.files_of(commit))?;
        let known: HashSet<_> = committed.iter().map(|file| &file.path).collect();
        for added in status.present.iter().filter(|path| !known.contains(path)) {
            self.changed.add(checkout.top.join(added));
        }

        let folder = self.counterpart(&checkout.top).context("a submodule is outside")?;
        fs::create_dir_all(&folder)?;
        // The walk and the renders ask Git what is tracked, and for the remotes.
        fs::write(folder.join(".git"), format!("gitdir: {}\n", checkout.git_folder.display()))?;
        let (submodules, files): (Vec<_>, Vec<&Committed>) =
            committed.iter().partition(|file| file.submodule.is_some());
        let (suspects, unchanged): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| status.suspects.contains(&file.path));
        let both = |file: &Committed| (checkout.top.join(&file.path), folder.join(&file.path));

        let mut parents = Vec::from_iter(unchanged.iter().filter_map(|file| file.path.parent()));
        parents.dedup();
        parents.into_par_iter().try_for_each(|parent| fs::create_dir_all(folder.join(parent)))?;
        unchanged.into_par_iter().map(both).try_for_each(|(now, then)| self.copy(&now, &then))?;
        checkout.check_out(&suspects, &folder)?;
        for (now, then) in suspects.into_iter().map(both) {
            if !is_same(&now, &then) {
                self.changed.add(now.clone());
            }
            if let Ok(target) = then.read_link() {
                fs::remove_file(&then)?;
                self.link(&now, &target, &then)?;
            }
        }
        submodules.into_iter().try_for_each(|submodule| self.fill_submodule(checkout, submodule))
    }

    fn fill_submodule(&mut self, parent: &Checkout, submodule: &Committed) -> Result<()> {
        let (path, commit) = (parent.top.join(&submodule.path), submodule.submodule.as_deref());
        match parent.submodule(&submodule.path).zip(commit) {
            Some((own, commit)) if own.commit(commit).is_some() => {
                return self.fill(&own, Some(commit));
            }
            Some((_, commit)) => {
                let folder = SourcePath::new(&path);
                self.notices.push(folder.problem(format!(
                    "this submodule lacks the base's commit, so all in it counts as new; run \
                     `git -C {} fetch origin {commit}`",
                    folder.name
                )));
            }
            // It is not checked out, so it is empty on both sides.
            None if fs::read_dir(&path).is_ok_and(|mut entries| entries.next().is_none()) => {
                return Ok(self.counterpart(&path).into_iter().try_for_each(fs::create_dir_all)?);
            }
            None => {}
        }
        self.changed.add(path);
        Ok(())
    }

    /// Where a real path of the work tree is in the base. `None` for a path outside the checkout.
    pub fn counterpart(&self, path: &Path) -> Option<PathBuf> {
        Some(self.root.join(path.strip_prefix(&self.top).ok()?))
    }

    /// Gives the base a file that Git ignores.
    pub fn borrow(&self, file: &Path) -> io::Result<()> {
        let Some(copy) = self.counterpart(file) else { return Ok(()) };
        // Through a link of the base, the copy could land anywhere.
        if resolve(Path::new(""), &copy, &mut Vec::new()) == copy {
            copy.parent().into_iter().try_for_each(fs::create_dir_all)?;
            self.copy(file, &copy)?;
        }
        Ok(())
    }

    /// Runs `work` with the base as the working folder, so that a file, a set and an error have the
    /// same name on both sides. Nothing else may run meanwhile.
    pub fn inside<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        let here = working_folder();
        let there = self.counterpart(&here.canonicalize()?);
        let there = there.context("the working folder is outside the checkout")?;
        fs::create_dir_all(&there)?;
        std::env::set_current_dir(there)?;
        let result = work();
        std::env::set_current_dir(here)?;
        Ok(result)
    }

    fn copy(&self, now: &Path, then: &Path) -> io::Result<()> {
        let copied = match now.read_link() {
            Ok(target) => self.link(now, &target, then),
            Err(_) => fs::copy(now, then).map(drop),
        };
        // The check of the work tree reports a file that cannot be read, if it needs that file.
        copied.or_else(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::PermissionDenied => Ok(()),
            _ => Err(error),
        })
    }

    /// A link into the checkout must lead into the base, and any other to where it led before.
    fn link(&self, now: &Path, target: &Path, then: &Path) -> io::Result<()> {
        let folder = now.parent().unwrap_or(now);
        let reached = resolve(folder, target.parent().unwrap_or(target), &mut Vec::new());
        let reached = reached.join(target.components().next_back().unwrap_or(CURRENT));
        let stays_inside = target.is_relative() && reached.starts_with(&self.top);
        let target = match self.counterpart(&reached) {
            _ if stays_inside => target.into(),
            Some(_) => relative(&reached, folder),
            None => reached,
        };
        symlink(&target, then)
    }
}

/// Removing a folder waits for the disk, so more are removed at once than there are cores. If no
/// thread starts, the temporary folder still removes itself.
impl Drop for BaseTree {
    fn drop(&mut self) {
        const REMOVALS_AT_ONCE: usize = 8;
        if let Ok(threads) = rayon::ThreadPoolBuilder::new().num_threads(REMOVALS_AT_ONCE).build() {
            threads.install(|| remove_in_parallel(&self.root));
        }
    }
}

/// It follows no link.
fn remove_in_parallel(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = Vec::from_iter(entries.filter(|it| it.file_type().is_ok_and(|it| it.is_dir())));
    folders.par_iter().for_each(|it| remove_in_parallel(&it.path()));
    _ = fs::remove_dir_all(folder);
}

const CURRENT: std::path::Component = std::path::Component::CurDir;

fn is_same(now: &Path, then: &Path) -> bool {
    match (now.read_link(), then.read_link()) {
        (Ok(now), Ok(then)) => now == then,
        (Err(_), Err(_)) if now.is_file() => {
            fs::read(now).is_ok_and(|now| fs::read(then).is_ok_and(|then| now == then))
        }
        _ => false,
    }
}

#[cfg(unix)]
fn symlink(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

#[cfg(windows)]
fn symlink(target: &Path, link: &Path) -> io::Result<()> {
    std::os::windows::fs::symlink_file(target, link)
}
