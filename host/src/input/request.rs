//! What to read.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::gate::RenderGate;
use super::path::SourcePath;
use super::remote::{Fetches, Remote};
use super::render::kustomize::Catalog;
use super::streams::Streams;
use super::walk::Walker;
use super::walk::filter::Exclude;
use crate::config::{Config, RemotePolicy};
use crate::kube_version::KubeVersion;

/// The flags that say what to read. What they leave open comes from `config`.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// `-` is standard input. No path means the working folder.
    pub paths: &'a [PathBuf],
    pub config: &'a Config,
    pub targets: &'a [String],
    /// It is no mistake if nothing has one of those names.
    pub may_lack_targets: bool,
    pub namespace: Option<&'a str>,
    pub complete: bool,
    pub values: &'a [PathBuf],
    pub release_name: Option<&'a str>,
    pub kube_version: Option<&'a KubeVersion>,
    /// Beside those of `config`.
    pub schemas: &'a [PathBuf],
    pub cluster: &'a ClusterFacts,
    /// Not read here, but kept out of the manifests.
    pub onto: Option<&'a Path>,
    pub upgrade_from: Option<&'a Path>,
    /// The Helm releases that the cluster has already, each with the namespace of its set.
    pub installed_releases: &'a [(String, Option<String>)],
    /// Take remote sources only from the cache.
    pub offline: bool,
    pub plain_http: bool,
    pub remote: Option<RemotePolicy>,
    /// For a run that loads more than once, or shows its progress.
    pub fetches: Option<&'a Arc<Fetches>>,
    pub honour_gitignore: bool,
    /// The folder that `exclude` patterns are relative to.
    pub exclude_root: &'a Path,
    /// Where `onto` and `upgrade_from` lie among `paths`, read them as manifests too.
    pub walks_other_inputs: bool,
    pub keeps_test_hooks: bool,
    /// Another reading of the same paths says what they lack, such as any object at all.
    pub is_second_reading: bool,
    /// For a run that loads more than once.
    pub streams: Option<&'a Streams>,
    /// For a run that loads more than once. With it, the result has the outlines of its sets.
    pub gate: Option<&'a RenderGate>,
    /// For a run that loads one tree more than once. The first load leaves its Kustomizations here.
    pub catalog: Option<&'a OnceLock<Arc<Catalog>>>,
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
    pub kube_version: Option<KubeVersion>,
    /// What it serves, as `group/version` and `group/version/Kind`.
    pub api_versions: Vec<String>,
}

static NO_CLUSTER: ClusterFacts = ClusterFacts {
    is_audit: false,
    default_namespace: None,
    kube_version: None,
    api_versions: Vec::new(),
};

impl<'a> Request<'a> {
    /// A request without flags.
    pub fn new(paths: &'a [PathBuf], config: &'a Config) -> Self {
        Self {
            paths,
            config,
            targets: &[],
            may_lack_targets: false,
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
            plain_http: false,
            remote: None,
            fetches: None,
            honour_gitignore: true,
            installed_releases: &[],
            exclude_root: config.root(),
            walks_other_inputs: false,
            keeps_test_hooks: false,
            is_second_reading: false,
            streams: None,
            gate: None,
            catalog: None,
            verbose: false,
        }
    }

    /// The version that charts are rendered for and rules check against.
    pub fn effective_kube_version(&self) -> Option<&'a KubeVersion> {
        self.kube_version
            .or(self.config.kube_version.as_ref())
            .or(self.cluster.kube_version.as_ref())
    }

    pub fn remote(&self) -> Remote {
        Remote {
            skips: self.remote.or(self.config.remote) == Some(RemotePolicy::Skip),
            offline: self.offline,
            plain_http: self.plain_http,
            timeout: self.config.limits.render_timeout.0,
            fetches: self.fetches.cloned().unwrap_or_default(),
        }
    }

    pub fn walker(&self) -> Walker {
        let exclude = Exclude::new(self.exclude_root, &self.config.exclude);
        let others = self.onto.into_iter().chain(self.upgrade_from);
        let settings = self.config.rules.values().filter_map(|rule| rule.settings_file.as_deref());
        let avoided = others.chain(settings).filter(|_| !self.walks_other_inputs);
        Walker {
            avoided: avoided.map(|path| SourcePath::new(path).real).collect(),
            ..Walker::new(exclude, self.honour_gitignore)
        }
    }
}
