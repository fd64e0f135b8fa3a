//! A policy crate's own copy of the SDK, with which it builds without downloading one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::signals;

const ARCHIVE: &[u8] = include_bytes!("../../builtin/sdk.tar");
pub const FOLDER: &str = "vendor/plimsoll";

pub fn unpack(folder: &Path) -> Result<()> {
    let mut archive = tar::Archive::new(ARCHIVE);
    // Cargo goes by the time of a file, and would take one from the past for unchanged.
    archive.set_preserve_mtime(false);
    Ok(archive.unpack(folder)?)
}

/// Replaces the copy of the crate or workspace that holds `folder`, and says where that copy is.
pub fn update(folder: &Path) -> Result<PathBuf> {
    let start =
        folder.canonicalize().with_context(|| format!("cannot read {}", folder.display()))?;
    let is_copy = |copy: &PathBuf| {
        fs::read_to_string(copy.join("sdk/Cargo.toml"))
            .is_ok_and(|it| it.contains("\"plimsoll-sdk\""))
    };
    let Some(copy) = start.ancestors().map(|it| it.join(FOLDER)).find(is_copy) else {
        bail!(
            "{} has no copy of the SDK in {FOLDER}; `plimsoll new DIR` starts a policy",
            folder.display()
        );
    };
    if copy.is_symlink() || copy.join(".git").exists() {
        bail!(
            "{} is a link or a Git checkout, and no copy; update what it leads to",
            copy.display()
        );
    }
    replace(&copy).with_context(|| format!("cannot write {}", copy.display()))?;
    Ok(copy)
}

/// The old copy goes only once the new one is whole.
fn replace(copy: &Path) -> Result<()> {
    let _writing = signals::postpone();
    let scratch =
        tempfile::Builder::new().prefix(".plimsoll-").tempdir_in(copy.parent().unwrap_or(copy))?;
    let (new, old) = (scratch.path().join("new"), scratch.path().join("old"));
    unpack(&new)?;
    fs::rename(copy, &old)?;
    Ok(fs::rename(&new, copy).inspect_err(|_| _ = fs::rename(&old, copy))?)
}
