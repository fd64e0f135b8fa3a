//! What a set is made from.

use std::collections::BTreeSet;

use super::contents::{Contents, Render};
use super::path::SourcePath;
use super::plan::{Plan, SetOptions};
use super::unevaluated::Unevaluated;

#[derive(Clone)]
pub struct Outline {
    pub name: Option<String>,
    /// Those that are read as they are.
    pub files: Vec<SourcePath>,
    pub renders: Vec<Render>,
    pub unevaluated: Vec<Unevaluated>,
    /// Equal for two sets that are the same unless their files differ. It may hold secret values.
    pub key: String,
}

impl Outline {
    pub fn of(plan: &Plan, contents: &Contents) -> Self {
        let mut files = Vec::from_iter(plan.files.iter().map(|file| file.path.clone()));
        if plan.has_deployers {
            // A cluster takes plain objects over from other plans.
            let plain = contents.objects.iter().filter(|it| it.provenance().is_none());
            let names = BTreeSet::from_iter(plain.filter_map(|it| it.file.as_deref()));
            files.extend(names.into_iter().map(|name| SourcePath::new(name.as_ref())));
        }
        let recipes = contents.renders.iter().map(|it| &it.recipe.key);
        let SetOptions { complete, external, kube_version, render } = &plan.options;
        let judged_with = (complete, external, &render.namespace, kube_version);
        Self {
            key: format!("{:?}", (&plan.name, judged_with, &files, Vec::from_iter(recipes))),
            name: plan.name.clone(),
            files,
            renders: contents.renders.clone(),
            unevaluated: contents.unevaluated.clone(),
        }
    }

    pub fn has_failed_render(&self) -> bool {
        self.renders.iter().any(|render| !render.errors.is_empty())
    }
}
