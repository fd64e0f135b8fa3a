//! The paths that a set may read, found without rendering it.
//!
//! Listing too much only costs a render, but listing too little is a silent pass.

mod chart;
mod kustomization;
mod paths;

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

pub use chart::dependencies_of;
pub use paths::Reads;
use paths::Unit;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::input::path::working_folder;
use crate::input::reader::Reader;
use crate::input::{Outline, Recipe, Source};

/// What a chart or Kustomization reads itself, and those that it includes.
type Surveyed = Arc<(Reads, Vec<Unit>)>;

/// Looks at each chart and Kustomization once, however many sets include it.
pub struct Survey {
    pub reader: Reader,
    units: Mutex<FxHashMap<Unit, Surveyed>>,
    recipes: Mutex<FxHashMap<String, Arc<Reads>>>,
}

impl Survey {
    pub fn new(reader: Reader) -> Self {
        Self { reader, units: Mutex::default(), recipes: Mutex::default() }
    }

    /// Those of its plain files, and of each of its renders.
    pub fn reads_of_set(&self, set: &Outline) -> Vec<Arc<Reads>> {
        let (mut own, here) = (Reads::default(), working_folder());
        set.files.iter().for_each(|file| _ = own.add(&here, Path::new(&file.name)));
        let recipes = set.renders.iter().map(|render| &render.recipe);
        recipes.map(|recipe| self.reads_of(recipe)).chain([own.into()]).collect()
    }

    pub fn reads_of(&self, recipe: &Recipe) -> Arc<Reads> {
        remember(&self.recipes, &recipe.key, || {
            let (mut reads, mut units, here) = (Reads::default(), Vec::new(), working_folder());
            for source in &recipe.sources {
                let real = reads.add(&here, Path::new(&source.path().name));
                match source {
                    Source::Chart(_) => units.push(Unit::Chart(real)),
                    Source::Kustomization(_) => units.push(Unit::Kustomization(real)),
                    Source::File(_) => {}
                }
            }
            self.close(reads, units).into()
        })
    }

    /// What the local dependencies of the chart in a real folder are built from.
    pub fn reads_of_dependencies(&self, chart: &Path) -> Reads {
        self.close(Reads::default(), chart::survey(chart, &self.reader).1)
    }

    /// Adds what `pending` reads, and all that it includes.
    fn close(&self, mut all: Reads, mut pending: Vec<Unit>) -> Reads {
        let mut seen: FxHashSet<_> = pending.iter().cloned().collect();
        while let Some(unit) = pending.pop() {
            let (own, included) = &*remember(&self.units, &unit, || {
                Arc::new(match &unit {
                    Unit::Chart(folder) => chart::survey(folder, &self.reader),
                    Unit::Kustomization(folder) => kustomization::survey(folder, &self.reader),
                })
            });
            all.extend(own);
            pending.extend(included.iter().filter(|it| seen.insert((*it).clone())).cloned());
        }
        all
    }
}

/// The lock is not held during `work`, which may wait for the thread pool.
pub fn remember<Key: Clone + Eq + std::hash::Hash, Value: Clone>(
    known: &Mutex<FxHashMap<Key, Value>>,
    key: &Key,
    work: impl FnOnce() -> Value,
) -> Value {
    let lock = || known.lock().unwrap_or_else(PoisonError::into_inner);
    let value = lock().get(key).cloned();
    value.unwrap_or_else(|| {
        let value = work();
        lock().insert(key.clone(), value.clone());
        value
    })
}
