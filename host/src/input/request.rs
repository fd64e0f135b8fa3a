//! What to read.

use std::path::{Path, PathBuf};

use super::Streams;
use crate::config::Config;

/// The flags that say what to read. What they leave open comes from `config`.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// `-` is standard input. No path means the working folder.
    pub paths: &'a [PathBuf],
    pub config: &'a Config,
    pub targets: &'a [String],
    pub namespace: Option<&'a str>,
    /// That of the kubeconfig's context, for sets that nothing else gives a namespace.
    pub context_namespace: Option<&'a str>,
    pub complete: bool,
    pub values: &'a [PathBuf],
    pub release_name: Option<&'a str>,
    pub kube_version: Option<&'a str>,
    /// Not read here, but kept out of the manifests.
    pub onto: Option<&'a Path>,
    pub upgrade_from: Option<&'a Path>,
    /// Refuse a render that would fetch something.
    pub offline: bool,
    pub honour_gitignore: bool,
    /// For enforced rules: also read dot folders and Helm test hooks, and anchor `exclude` at the
    /// working folder. Finding nothing is no error, since the repository's own check says that.
    pub enforced: bool,
    /// For a run that loads more than once.
    pub streams: Option<&'a Streams>,
    pub verbose: bool,
}

impl<'a> Request<'a> {
    /// A request without flags.
    pub fn new(paths: &'a [PathBuf], config: &'a Config) -> Self {
        Self {
            paths,
            config,
            targets: &[],
            namespace: None,
            context_namespace: None,
            complete: false,
            values: &[],
            release_name: None,
            kube_version: None,
            onto: None,
            upgrade_from: None,
            offline: false,
            honour_gitignore: true,
            enforced: false,
            streams: None,
            verbose: false,
        }
    }
}
