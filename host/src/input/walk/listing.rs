//! What a walk finds.

use std::sync::Arc;

use plimsoll_manifests::Problem;

use crate::input::path::SourcePath;

#[derive(Default)]
pub struct Listing {
    /// Those that were named, those with a manifest's extension, and all of a chart's templates.
    pub files: Vec<ListedFile>,
    /// Files with other extensions.
    pub others: Vec<SourcePath>,
    /// Folders.
    pub charts: Vec<SourcePath>,
    /// The `Chart.yaml` of each chart and subchart.
    pub chart_files: Vec<SourcePath>,
    /// Files with the name of a Kustomization.
    pub kustomizations: Vec<ListedFile>,
    /// Files and folders that the user has left out, each with the means.
    pub excluded: Vec<(String, &'static str)>,
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

#[derive(Clone)]
pub struct ListedFile {
    pub path: SourcePath,
    pub role: Role,
    /// The innermost chart whose folder holds it.
    pub chart: Option<Arc<ChartFolder>>,
}

/// How a file came to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Named,
    Walked,
    /// In or below a Kustomization's folder.
    BesideKustomization,
    /// In a chart's `templates` or `crds`.
    Template,
}

pub struct ChartFolder {
    pub path: SourcePath,
    /// It lies in another chart's `charts`.
    pub is_subchart: bool,
}
