//! All that one check judges.

use plimsoll_manifests::{Object, Problem};

use crate::cluster::Cluster;

/// Objects that are applied together.
#[derive(Clone, Default)]
pub struct Set {
    /// The target's, or the path of the chart or Kustomization. `None` for the plain files.
    pub name: Option<String>,
    /// Empty if the previous release had this set and the current one does not.
    pub manifests: Vec<Object>,
    pub previous: Option<Vec<Object>>,
    /// For objects that name none.
    pub namespace: Option<String>,
    /// Overrides the release's.
    pub kube_version: Option<String>,
    /// It holds everything, so what is absent is missing.
    pub complete: bool,
    /// Patterns of objects that something else makes.
    pub external: Vec<String>,
    /// The images that Skaffold builds, and whose tags it sets.
    pub built_images: Vec<String>,
    /// Some of what belongs to it could not be read.
    pub has_gaps: bool,
    /// Something that would add to it was not rendered, such as a remote chart.
    pub is_partial: bool,
}

/// Sets of manifests, the cluster that they go to, and how reading them went.
#[derive(Default)]
pub struct Release<'a> {
    pub sets: &'a [Set],
    pub cluster: Option<&'a Cluster>,
    /// There are no manifests, and the cluster's objects are checked in their place.
    pub audit: bool,
    /// More kinds that hold a pod template: `Kind[.group]`, and the template's JSON pointer.
    pub workloads: Vec<(String, String)>,
    /// CustomResourceDefinitions for the kinds that no set and no cluster defines.
    pub schemas: &'a [Object],
    /// Overrides the cluster's.
    pub kube_version: Option<&'a str>,
    /// The rules are enforced, so nothing that the repository says may excuse a manifest.
    pub enforced: bool,
    /// A Flux Kustomization applies objects of one of the sets.
    pub follows_flux: bool,
    pub counts: FileCounts,
    /// What could not be read.
    pub errors: Vec<Problem>,
    pub notices: Vec<Problem>,
}

#[derive(Clone, Copy, Default)]
pub struct FileCounts {
    pub files: usize,
    /// Files that hold no manifest.
    pub skipped_files: usize,
    /// What `--remote skip` left out.
    pub skipped_sources: usize,
}
