//! What decides the result of a render.

use std::fmt::Debug;

use super::path::SourcePath;

pub struct Recipe {
    /// Equal for two renders that give the same, unless their sources differ. It may hold secret values.
    pub key: String,
    pub sources: Vec<Source>,
}

/// What a render is given. It reads all that this refers to as well.
#[derive(Debug)]
pub enum Source {
    Chart(SourcePath),
    Kustomization(SourcePath),
    Values(SourcePath),
}

impl Recipe {
    pub fn new(sources: Vec<Source>, options: impl Debug) -> Self {
        Self { key: format!("{sources:?} {options:?}"), sources }
    }
}

impl Source {
    pub fn path(&self) -> &SourcePath {
        let (Self::Chart(path) | Self::Kustomization(path) | Self::Values(path)) = self;
        path
    }
}
