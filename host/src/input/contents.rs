//! What files and renders give.

use std::sync::Arc;

use plimsoll_manifests::{Object, Problem};

use super::path::SourcePath;
use super::recipe::Recipe;
use super::unevaluated::{Unevaluated, summarize};

/// What some files or a render gave.
#[derive(Clone, Default)]
pub struct Contents {
    pub objects: Vec<Object>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
    pub files: Vec<String>,
    /// Files that hold no manifest.
    pub skipped: Vec<String>,
    /// Files that are a chart's input.
    pub used: Vec<String>,
    /// The names of the subcharts that a render gave objects of.
    pub subcharts: Vec<String>,
    /// What the renders could not have or could not do.
    pub unevaluated: Vec<Unevaluated>,
    /// Some deployer in it was not followed to the end.
    pub is_partial: bool,
    /// The folders of the charts and Kustomizations that deployers have rendered.
    pub rendered: Vec<SourcePath>,
    /// The renders that it comes from.
    pub renders: Vec<Render>,
}

/// The record of one render.
#[derive(Clone)]
pub struct Render {
    pub folder: SourcePath,
    pub recipe: Arc<Recipe>,
    /// It was not run, so its objects are lacking.
    pub is_deferred: bool,
    /// With one for each of `unevaluated` that leaves the check incomplete.
    pub errors: Vec<Problem>,
    pub unevaluated: Vec<Unevaluated>,
}

impl Render {
    pub fn of(folder: &SourcePath, recipe: Recipe, result: &Contents) -> Self {
        Self {
            folder: folder.clone(),
            recipe: recipe.into(),
            is_deferred: false,
            errors: [&result.errors[..], &summarize(&result.unevaluated).errors].concat(),
            unevaluated: result.unevaluated.clone(),
        }
    }
}

impl Contents {
    pub fn failed(error: Problem) -> Self {
        Self { errors: vec![error], ..Self::default() }
    }

    pub fn skipping(file: &str) -> Self {
        Self { skipped: vec![file.into()], ..Self::default() }
    }

    pub fn using(file: &str) -> Self {
        Self { used: vec![file.into()], ..Self::default() }
    }

    /// Whether some of it could not be read, or was left out.
    pub fn has_gaps(&self) -> bool {
        !self.errors.is_empty() || !self.unevaluated.is_empty()
    }

    /// Whether it leaves the check incomplete.
    pub fn has_failed(&self) -> bool {
        !self.errors.is_empty() || self.unevaluated.iter().any(|it| !it.is_left_out)
    }

    pub fn mark_rendered_from(&mut self, folder: &SourcePath) {
        let folder = Some(folder.name.as_str().into());
        self.objects.iter_mut().for_each(|object| object.rendered_from.clone_from(&folder));
    }

    pub fn append(&mut self, other: Self) {
        self.objects.extend(other.objects);
        self.errors.extend(other.errors);
        self.notices.extend(other.notices);
        self.files.extend(other.files);
        self.skipped.extend(other.skipped);
        self.used.extend(other.used);
        self.subcharts.extend(other.subcharts);
        self.unevaluated.extend(other.unevaluated);
        self.is_partial |= other.is_partial;
        self.rendered.extend(other.rendered);
        self.renders.extend(other.renders);
    }

    pub fn has_deferred_render(&self) -> bool {
        self.renders.iter().any(|render| render.is_deferred)
    }

    /// Moves the line of each problem into its message: rendered text has other lines than the
    /// file that it is reported in.
    pub fn mark_lines_as_rendered(&mut self) {
        for problem in self.errors.iter_mut().chain(&mut self.notices) {
            if let Some(line) = problem.line.take() {
                problem.message.insert_str(0, &format!("at line {line} of the rendered text: "));
            }
        }
    }
}

impl FromIterator<Contents> for Contents {
    fn from_iter<Parts: IntoIterator<Item = Contents>>(parts: Parts) -> Self {
        let parts = Vec::from_iter(parts);
        let objects: usize = parts.iter().skip(1).map(|part| part.objects.len()).sum();
        let mut parts = parts.into_iter();
        let mut all = parts.next().unwrap_or_default();
        all.objects.reserve_exact(objects);
        parts.for_each(|part| all.append(part));
        all
    }
}
