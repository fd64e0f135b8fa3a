//! What a render is given besides its folder.

use crate::input::path::SourcePath;
use crate::input::remote::Remote;
use crate::input::tree::Tree;

#[derive(Clone, Debug, Default)]
pub struct RenderOptions {
    /// Of a Helm release, and of objects that name none.
    pub namespace: Option<String>,
    /// With its patch release, if that is known.
    pub kube_version: Option<String>,
    /// What the cluster serves.
    pub cluster_apis: Vec<String>,
    /// The Helm release exists already.
    pub is_upgrade: bool,
    pub remote: Remote,
    /// The files that it may read. A Kustomization may then read all of them, as it may under Flux.
    pub source: Option<Tree>,
    pub keeps_test_hooks: bool,
    pub values: Vec<SourcePath>,
    pub release_name: String,
    /// As helm's `--set` takes them.
    pub set: Vec<String>,
    /// As its `--set-json` takes them.
    pub set_json: Vec<String>,
    pub api_versions: Vec<String>,
    pub build_dependencies: bool,
    pub load_restrictor: Option<String>,
    pub enable_helm: bool,
}
