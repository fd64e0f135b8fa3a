//! What decides the result of a render.

use std::fmt::Debug;

use super::path::SourcePath;

#[derive(Clone)]
pub struct Recipe {
    /// Equal for two renders that give the same, unless their sources or `apis` differ. It may hold
    /// secret values.
    pub key: String,
    pub sources: Vec<Source>,
    /// What the other renders of its cluster have added to the APIs that a chart can ask for.
    pub apis: Vec<String>,
    /// Other renders may depend on what it gives, and its sources do not show that.
    pub is_indispensable: bool,
}

/// What a render is given. It reads all that this refers to as well.
#[derive(Clone, Debug)]
pub enum Source {
    Chart(SourcePath),
    Kustomization(SourcePath),
    File(SourcePath),
}

impl Recipe {
    pub fn new(sources: Vec<Source>, options: impl Debug) -> Self {
        let key = format!("{sources:?} {options:?}");
        Self { key, sources, apis: Vec::new(), is_indispensable: false }
    }
}

impl Source {
    pub fn path(&self) -> &SourcePath {
        let (Self::Chart(path) | Self::Kustomization(path) | Self::File(path)) = self;
        path
    }
}
