//! Fetched sources, each in a folder that is named after what never changes about it.
//!
//! A folder is filled beside its place and then renamed, so parallel and killed runs see all of it
//! or none. Nothing that was rendered is ever kept here.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use crate::atomic_file;
use crate::bundle::Digest;
use crate::input::scratch::{Scratch, files_below, link_out_of};
use crate::input::unevaluated::Obstacle;

/// A download this old belongs to a run that was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Cache {
    root: PathBuf,
    /// Stands in for the cache where there can be none.
    _for_this_run: Option<Scratch>,
}

impl Cache {
    pub fn open() -> Result<Self, Obstacle> {
        let is_writable = |folder: &PathBuf| Scratch::inside(folder).is_ok();
        if let Some(root) = crate::cache::folder("sources-v1").filter(is_writable) {
            remove_abandoned(&root);
            return Ok(Self {
                root: root.canonicalize().map_err(unwritable)?,
                _for_this_run: None,
            });
        }
        let scratch = Scratch::new().map_err(unwritable)?;
        Ok(Self { root: scratch.root.clone(), _for_this_run: Some(scratch) })
    }

    pub fn get(&self, identity: &str) -> Option<PathBuf> {
        Some(self.path(identity)).filter(|folder| folder.is_dir())
    }

    /// Where to download to.
    pub fn scratch(&self) -> Result<Scratch, Obstacle> {
        Scratch::inside(&self.root).map_err(unwritable)
    }

    /// Moves a downloaded folder into the cache.
    pub fn keep(&self, identity: &str, download: &Path) -> Result<PathBuf, Obstacle> {
        remove_links_out_of(download)?;
        let folder = self.path(identity);
        match fs::rename(download, &folder) {
            // Otherwise another run was quicker.
            Err(error) if !folder.is_dir() => Err(unwritable(error)),
            _ => Ok(folder),
        }
    }

    /// As [`Self::keep`], for what a tag that may move has led to.
    pub fn keep_by_content(&self, download: &Path) -> Result<PathBuf, Obstacle> {
        remove_links_out_of(download)?;
        let mut identity = String::new();
        for file in files_below(download) {
            let file = file.map_err(unwritable)?;
            let digest = Digest::of(&fs::read(&file).map_err(unwritable)?);
            identity += &format!("{:?} {digest}\n", file.strip_prefix(download));
        }
        self.keep(&identity, download)
    }

    /// What a reference led to when this machine last fetched it.
    pub fn recall(&self, reference: &str) -> Option<PathBuf> {
        let name = fs::read_to_string(self.path(reference).with_extension("ref")).ok();
        let name = name.filter(|name| name.len() == 64 && name.chars().all(char::is_alphanumeric));
        name.map(|name| self.root.join(name)).filter(|it| it.is_dir()).or(self.get(reference))
    }

    pub fn remember(&self, reference: &str, folder: &Path) {
        let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
        _ = atomic_file::write(&self.path(reference).with_extension("ref"), name);
    }

    fn path(&self, identity: &str) -> PathBuf {
        self.root.join(Digest::of(identity.as_bytes()).hex())
    }
}

pub fn unwritable(error: io::Error) -> Obstacle {
    Obstacle::new(format!("the cache cannot be written: {error}"), "set PLIMSOLL_CACHE_DIR")
}

fn remove_links_out_of(download: &Path) -> Result<(), Obstacle> {
    while let Some(link) = link_out_of(download, |real| real.starts_with(download)) {
        fs::remove_file(link).map_err(unwritable)?;
    }
    Ok(())
}

fn remove_abandoned(root: &Path) {
    for entry in fs::read_dir(root).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with("plimsoll-") && age() > Some(ABANDONED) {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}
