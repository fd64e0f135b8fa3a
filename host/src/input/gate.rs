//! For a run that loads its input several times: no render runs twice, and some need not run at all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::contents::{Contents, Render};
use super::path::SourcePath;
use super::recipe::Recipe;

type Results = HashMap<String, Contents>;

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
        let result = other.results().get(&recipe.key).cloned();
        self.results().extend(result.map(|result| (recipe.key.clone(), result)));
    }

    pub fn would_render(&self, recipe: &Recipe) -> bool {
        !self.results().contains_key(&recipe.key) && !(self.defers)(recipe)
    }

    /// What `render` gives, with a record of it.
    pub fn pass(
        &self,
        folder: &SourcePath,
        recipe: Option<Recipe>,
        render: impl FnOnce() -> Contents,
    ) -> Contents {
        let key = recipe.as_ref().map(|recipe| recipe.key.clone());
        if let Some(known) = key.as_ref().and_then(|key| self.results().get(key).cloned()) {
            return known;
        }
        let is_deferred = recipe.as_ref().is_some_and(|recipe| (self.defers)(recipe));
        let mut contents = if is_deferred { Contents::default() } else { render() };
        let (folder, errors) = (folder.clone(), contents.errors.clone());
        contents.renders.push(Render { folder, recipe: recipe.map(Arc::new), is_deferred, errors });
        if let Some(key) = key.filter(|_| !is_deferred) {
            self.results().insert(key, contents.clone());
        }
        contents
    }

    fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
