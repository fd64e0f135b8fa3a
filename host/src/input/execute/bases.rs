//! Finds the bases that would go unchecked because every overlay that includes them has failed.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::input::path::SourcePath;
use crate::input::plan::SetOptions;
use crate::input::render::kustomize::Catalog;

pub struct UncheckedBases<'a> {
    catalog: &'a Catalog,
    /// Only a base that the user asked to have checked is rendered.
    walked: &'a FxHashSet<PathBuf>,
    /// Folders that were tried, or that are part of a render that succeeded.
    covered: FxHashSet<PathBuf>,
    failed: Vec<(SourcePath, SetOptions)>,
}

impl<'a> UncheckedBases<'a> {
    pub fn new(catalog: &'a Catalog, walked: &'a FxHashSet<PathBuf>) -> Self {
        Self { catalog, walked, covered: FxHashSet::default(), failed: Vec::new() }
    }

    pub fn note(&mut self, folder: &SourcePath, options: &SetOptions, has_failed: bool) {
        if has_failed {
            self.covered.insert(folder.real.clone());
            self.failed.push((folder.clone(), options.clone()));
        } else {
            self.covered.extend(self.included_by(folder).cloned());
        }
    }

    /// The bases of what has failed since the last call. Where one includes another, only the outer.
    pub fn take_next(&mut self) -> Vec<(SourcePath, SetOptions)> {
        let mut bases = Vec::new();
        for (overlay, options) in self.failed.drain(..).rev() {
            // The overlay may add what the base refers to.
            let options = SetOptions { complete: false, ..options };
            let unchecked = (self.catalog.bases(&overlay)).filter(|base| {
                self.walked.contains(&base.real) && !self.covered.contains(&base.real)
            });
            bases.extend(unchecked.map(|base| (base.clone(), options.clone())));
        }
        let inner: FxHashSet<_> =
            bases.iter().flat_map(|(base, _)| self.included_by(base).skip(1)).collect();
        bases.retain(|(base, _)| {
            !inner.contains(&base.real) && self.covered.insert(base.real.clone())
        });
        bases
    }

    /// The folder itself, then all that it includes.
    fn included_by(&self, folder: &SourcePath) -> impl Iterator<Item = &'a PathBuf> + use<'a> {
        self.catalog.closure(folder).into_iter().map(|included| &included.folder.real)
    }
}
