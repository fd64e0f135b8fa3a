//! For a run that loads its input several times: no render runs twice, and some need not run at all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::contents::{Contents, Render};
use super::path::SourcePath;
use super::recipe::Recipe;

/// By the key and the APIs of their recipes.
type Results = HashMap<(String, Vec<String>), Contents>;

/// Its clones share their results.
#[derive(Clone)]
pub struct RenderGate {
    results: Arc<Mutex<Results>>,
    defers: Arc<dyn Fn(&Recipe) -> bool + Send + Sync>,
}

impl Default for RenderGate {
    fn default() -> Self {
        Self { results: Arc::default(), defers: Arc::new(|_| false) }
    }
}

impl RenderGate {
    /// A deferred render gives nothing, so its set must not be judged.
    pub fn deferring(&self, defers: impl Fn(&Recipe) -> bool + Send + Sync + 'static) -> Self {
        Self { results: self.results.clone(), defers: Arc::new(defers) }
    }

    /// Takes over the result that a recipe gave in another tree.
    pub fn adopt(&self, other: &Self, recipe: &Recipe) {
        let key = (recipe.key.clone(), recipe.apis.clone());
        let result = other.results().get(&key).cloned();
        self.results().extend(result.map(|result| (key, result)));
    }

    /// What `render` gives, with a record of it.
    pub fn pass(
        &self,
        folder: &SourcePath,
        recipe: Recipe,
        render: impl FnOnce() -> Contents,
    ) -> Contents {
        let key = (recipe.key.clone(), recipe.apis.clone());
        if let Some(known) = self.results().get(&key) {
            return known.clone();
        }
        let is_deferred = !recipe.is_indispensable && (self.defers)(&recipe);
        let mut contents = if is_deferred { Contents::default() } else { render() };
        contents.renders.push(Render { is_deferred, ..Render::of(folder, recipe, &contents) });
        if !is_deferred {
            self.results().insert(key, contents.clone());
        }
        contents
    }

    fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
