//! The paths in which the work tree differs from the base.

use std::collections::BTreeSet;
use std::ops::Bound;
use std::path::{Path, PathBuf};

/// Real paths in the work tree: what was added, edited or deleted.
#[derive(Clone, Default)]
pub struct ChangedPaths(BTreeSet<PathBuf>);

impl ChangedPaths {
    pub fn add(&mut self, path: PathBuf) {
        self.0.insert(path);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn include(&self, path: &Path) -> bool {
        self.at(path).next().is_some()
    }

    /// The changes at `path` and below it. One above it is a whole folder that has come or gone.
    pub fn at<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let following = self.0.range::<Path, _>((Bound::Excluded(path), Bound::Unbounded));
        let below = following.take_while(move |other| other.starts_with(path));
        below.chain(path.ancestors().filter_map(|above| self.0.get(above)))
    }
}
