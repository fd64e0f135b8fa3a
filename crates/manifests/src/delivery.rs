//! How an object gets into a cluster by way of Flux or Argo CD.

use std::sync::Arc;

/// A deployer is a Flux Kustomization or HelmRelease, or an Argo CD Application or ApplicationSet.
#[derive(Clone, Debug, Default)]
pub struct Delivery {
    pub applied_by: Option<Arc<Applier>>,
    /// Where its deployer puts what names no namespace.
    pub default_namespace: Option<Arc<str>>,
    /// It comes from someone else's chart or repository.
    pub is_third_party: bool,
    /// It is a deployer, and all that it deploys has been rendered.
    pub is_followed: bool,
    /// The JSON pointers of a deployer's paths that its source does not have.
    pub absent_paths: Vec<String>,
}

/// The deployer that applies an object.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Applier {
    pub kind: String,
    pub namespace: Option<String>,
    pub name: String,
}
