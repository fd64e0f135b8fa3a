//! An enforced file that a pipeline puts into the checked repository.
//!
//! The repository could have committed a lock file there that pins an old bundle, so none is read.

use std::path::{Path, PathBuf};

use plimsoll_manifests::Problem;

use crate::bundle::Reference;
use crate::config::Config;

/// Whether the repository that has `paths`, and its configuration in `own_root`, can write to `folder`.
pub fn holds(folder: &Path, own_root: &Path, paths: &[PathBuf]) -> bool {
    let real = |path: &Path| Path::new(".").join(path).canonicalize().ok();
    let (Some(folder), Some(here)) = (real(folder), real(Path::new(""))) else { return true };
    let is_top = folder == here || real(own_root).as_ref() == Some(&folder);
    let mut checked: Vec<_> = paths.iter().map(|path| real(path).unwrap_or(here.clone())).collect();
    checked.extend(paths.is_empty().then(|| here.clone()));
    checked.iter().any(|path| {
        let top = git_top(path).or(git_top(&here)).unwrap_or(path);
        // A `.git` folder cannot be committed, so a folder with one is a separate checkout.
        let mut above = folder.ancestors().take_while(|it| *it == top || !it.join(".git").is_dir());
        is_top && path.starts_with(&folder) || above.any(|it| it == top)
    })
}

fn git_top(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

pub fn unpinned_tags(config: &Config) -> impl Iterator<Item = Problem> {
    config.policies.iter().enumerate().filter_map(|(at, policy)| {
        let reference = policy.source.parse::<Reference>().ok().filter(|it| it.digest.is_none())?;
        let message = format!(
            "this file is in the checked repository, so no lock file pins {reference}; name it by its digest"
        );
        Some(config.problem(&format!("/policy/{at}/source"), message))
    })
}
