//! Where a bare object came from, and which checkout that is in.

use std::path::{Path, PathBuf};

use plimsoll_manifests::Object;
use rustc_hash::FxHashMap;

use super::checkout::{Checkout, Surroundings};
use super::deployer::{self, is_deployer};
use crate::input::contents::Contents;
use crate::input::file_names::{CHART_FILE, KUSTOMIZATION_FILES};
use crate::input::path::SourcePath;
use crate::input::tree::git_root;

/// Gives each bare object its *anchor*: the real path of its plain file, or of the file that describes
/// its chart or overlay. An object is deployed if a deployer reads its anchor.
#[derive(Default)]
pub struct Anchors(FxHashMap<String, PathBuf>);

impl Anchors {
    pub fn of(&mut self, object: &Object) -> &Path {
        self.of_name(object.rendered_from.as_deref().or(object.file.as_deref()).unwrap_or_default())
    }

    /// `name` is that of a file, or of the folder of a chart or overlay.
    pub fn of_name(&mut self, name: &str) -> &Path {
        if !self.0.contains_key(name) {
            let path = SourcePath::new(Path::new(name)).real;
            let mut descriptions =
                [CHART_FILE].iter().chain(&KUSTOMIZATION_FILES).map(|it| path.join(it));
            let description = descriptions.find(|file| file.is_file());
            self.0.insert(name.into(), description.unwrap_or(path));
        }
        &self.0[name]
    }
}

/// One for each repository among the checked paths.
pub struct Checkouts(pub Vec<Checkout>);

impl Checkouts {
    pub fn find(contents: &[Contents], surroundings: Surroundings) -> Self {
        let mut anchors = Anchors::default();
        let seeds = contents.iter().flat_map(|each| &each.objects).filter(|it| is_deployer(it));
        let seeds: Vec<_> =
            seeds.map(|it| (anchors.of(it).to_owned(), deployer::paths(it))).collect();
        let mut all = Self(Vec::new());
        for (anchor, _) in &seeds {
            let is_elsewhere = |it: &Checkout| {
                !anchor.starts_with(&it.root.real) || git_root(anchor) != git_root(&it.root.real)
            };
            if all.0.iter().all(is_elsewhere) {
                let paths: Vec<_> = seeds.iter().flat_map(|(_, paths)| paths).copied().collect();
                all.0.push(Checkout::find(anchor.parent().unwrap_or(anchor), &paths, surroundings));
            }
        }
        all
    }

    /// The index of the innermost one that holds `path`.
    pub fn index_of(&self, path: &Path) -> usize {
        let holding = (0..self.0.len()).filter(|at| path.starts_with(&self.0[*at].root.real));
        holding.max_by_key(|at| self.0[*at].root.real.iter().count()).unwrap_or_default()
    }

    pub fn of(&self, path: &Path) -> &Checkout {
        &self.0[self.index_of(path)]
    }
}
