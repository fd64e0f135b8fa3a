//! The files that this run has taken as input, so that no output replaces one.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use same_file::is_same_file;

static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Records a file, or a folder of which all is read. It need not exist.
pub fn note(path: impl Into<PathBuf>) {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner).push(path.into());
}

/// Whether there is a file at `path`, and it was noted under any of its names.
pub fn includes(path: &Path) -> bool {
    let Ok(real) = path.canonicalize() else { return false };
    let holds_it = |noted: &PathBuf| match noted.metadata() {
        Ok(metadata) if metadata.is_dir() => {
            noted.canonicalize().is_ok_and(|it| real.starts_with(it))
        }
        // To open a pipe would wait for its writer.
        Ok(metadata) => metadata.is_file() && is_same_file(noted, &real).unwrap_or(false),
        Err(_) => false,
    };
    PATHS.lock().unwrap_or_else(PoisonError::into_inner).iter().any(holds_it)
}
