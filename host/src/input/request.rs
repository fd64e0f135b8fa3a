//! What to read.

use std::path::{Path, PathBuf};

use super::path::SourcePath;
use super::streams::Streams;
use super::walk::Walker;
use super::walk::filter::Exclude;
use crate::config::Config;

/// The flags that say what to read. What they leave open comes from `config`.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// `-` is standard input. No path means the working folder.
    pub paths: &'a [PathBuf],
    pub config: &'a Config,
    pub targets: &'a [String],
    pub namespace: Option<&'a str>,
    pub complete: bool,
    pub values: &'a [PathBuf],
    pub release_name: Option<&'a str>,
    pub kube_version: Option<&'a str>,
    /// Beside those of `config`.
    pub schemas: &'a [PathBuf],
    pub cluster: &'a ClusterFacts,
    /// Not read here, but kept out of the manifests.
    pub onto: Option<&'a Path>,
    pub upgrade_from: Option<&'a Path>,
    /// Refuse a render that would fetch something.
    pub offline: bool,
    pub honour_gitignore: bool,
    pub enters_dot_folders: bool,
    /// The folder that `exclude` patterns are relative to.
    pub exclude_root: &'a Path,
    /// Where `onto` and `upgrade_from` lie among `paths`, read them as manifests too.
    pub walks_other_inputs: bool,
    pub keeps_test_hooks: bool,
    /// Finding no object is no error.
    pub may_be_empty: bool,
    /// For a run that loads more than once.
    pub streams: Option<&'a Streams>,
    /// Log what each set took in.
    pub verbose: bool,
}

/// What reading the manifests needs to know of their cluster.
#[derive(Clone)]
pub struct ClusterFacts {
    /// The cluster itself is checked, so there are no manifests to read.
    pub is_audit: bool,
    /// That of the kubeconfig's context, for sets that nothing else gives a namespace.
    pub default_namespace: Option<String>,
    pub kube_version: Option<String>,
}

static NO_CLUSTER: ClusterFacts =
    ClusterFacts { is_audit: false, default_namespace: None, kube_version: None };

impl<'a> Request<'a> {
    /// A request without flags.
    pub fn new(paths: &'a [PathBuf], config: &'a Config) -> Self {
        Self {
            paths,
            config,
            targets: &[],
            namespace: None,
            complete: false,
            values: &[],
            release_name: None,
            kube_version: None,
            schemas: &[],
            cluster: &NO_CLUSTER,
            onto: None,
            upgrade_from: None,
            offline: false,
            honour_gitignore: true,
            enters_dot_folders: false,
            exclude_root: config.root(),
            walks_other_inputs: false,
            keeps_test_hooks: false,
            may_be_empty: false,
            streams: None,
            verbose: false,
        }
    }

    /// The version that charts are rendered for and rules check against.
    pub fn effective_kube_version(&self) -> Option<&'a str> {
        let configured = self.config.kube_version.as_ref().map(|version| version.as_str());
        self.kube_version.or(configured).or(self.cluster.kube_version.as_deref())
    }

    pub fn walker(&self) -> Walker {
        let exclude = Exclude::new(self.exclude_root, &self.config.exclude);
        let others = self.onto.into_iter().chain(self.upgrade_from);
        let avoided = others.filter(|_| !self.walks_other_inputs);
        Walker {
            enters_dot_folders: self.enters_dot_folders,
            avoided: avoided.map(|path| SourcePath::new(path).real).collect(),
            ..Walker::new(exclude, self.honour_gitignore)
        }
    }
}
