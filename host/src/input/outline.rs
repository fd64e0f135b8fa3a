//! What a set is made from.

use super::contents::{Contents, Render};
use super::path::SourcePath;
use super::plan::{Plan, SetOptions};

pub struct Outline {
    pub name: Option<String>,
    pub is_target: bool,
    /// Those that are read as they are.
    pub files: Vec<SourcePath>,
    pub renders: Vec<Render>,
    /// Equal for two sets that are the same unless their files differ. It may hold secret values.
    pub key: String,
}

impl Outline {
    pub fn of(plan: &Plan, contents: &Contents) -> Self {
        let files = Vec::from_iter(plan.files.iter().map(|file| file.path.clone()));
        let recipes = contents.renders.iter().map(|it| it.recipe.as_ref().map(|it| &it.key));
        let SetOptions { complete, external, kube_version, render } = &plan.options;
        let judged_with = (complete, external, &render.namespace, kube_version);
        Self {
            key: format!("{:?}", (&plan.name, judged_with, &files, Vec::from_iter(recipes))),
            name: plan.name.clone(),
            is_target: plan.is_target,
            files,
            renders: contents.renders.clone(),
        }
    }

    pub fn has_failed_render(&self) -> bool {
        self.renders.iter().any(|render| !render.errors.is_empty())
    }
}
