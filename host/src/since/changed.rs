//! The paths in which the work tree differs from the base.

use std::path::{Path, PathBuf, is_separator};

use rustc_hash::FxHashMap;

/// Real paths in the work tree: what was added, edited or deleted.
///
/// A real path has one spelling, and its bytes are much quicker to compare than its parts.
#[derive(Clone, Default)]
pub struct ChangedPaths {
    paths: FxHashMap<Vec<u8>, PathBuf>,
    /// For each folder above a change, the changes in it.
    below: FxHashMap<Vec<u8>, Vec<PathBuf>>,
}

impl ChangedPaths {
    pub fn add(&mut self, path: PathBuf) {
        let path = PathBuf::from_iter(&path);
        for folder in path.ancestors().skip(1) {
            self.below.entry(bytes_of(folder).into()).or_default().push(path.clone());
        }
        self.paths.insert(bytes_of(&path).into(), path);
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    pub fn include(&self, path: &Path) -> bool {
        self.at(path).next().is_some()
    }

    /// The changes at `path` and below it. One above it is a whole folder that has come or gone.
    pub fn at<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let bytes = bytes_of(path);
        let ends = (0..=bytes.len())
            .filter(|at| bytes.get(*at).is_none_or(|it| is_separator((*it).into())));
        let above = ends.filter_map(|end| self.paths.get(&bytes[..end]));
        self.below.get(bytes).into_iter().flatten().chain(above)
    }
}

fn bytes_of(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}
