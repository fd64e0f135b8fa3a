//! The flags that say which manifests to read, and how.

use std::path::PathBuf;

use anyhow::Result;

use crate::config::{Config, RemotePolicy};
use crate::input::Request;
use crate::kube_version::KubeVersion;

#[derive(clap::Args)]
pub struct InputFlags {
    /// Files, folders, charts and Kustomizations, or - for standard input [default: .]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The namespace of objects that name none
    #[arg(short, long, value_name = "NS", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    namespace: Option<String>,
    /// The Kubernetes version to check against [default: the cluster's, else the newest]
    #[arg(long, value_name = "X.Y")]
    kube_version: Option<KubeVersion>,
    /// CRDs to validate custom resources by: a file, a folder, or a catalog of group/kind_version.json; repeatable
    #[arg(long, value_name = "PATH")]
    schemas: Vec<PathBuf>,
    /// Only this target of plimsoll.toml; repeatable
    #[arg(long = "target", value_name = "NAME")]
    targets: Vec<String>,
    /// A values file for Helm charts; repeatable
    #[arg(long, value_name = "FILE")]
    values: Vec<PathBuf>,
    /// The release name for Helm charts
    #[arg(long, value_name = "NAME")]
    release_name: Option<String>,
    /// Fetch remote charts and repositories, or leave them out [default: fetch]
    #[arg(long, value_name = "MODE")]
    remote: Option<RemotePolicy>,
    /// The configuration file [default: the nearest plimsoll.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Show what each set took in, every finding in full, and the policies' debugging lines
    #[arg(short, long)]
    pub verbose: bool,
}

impl InputFlags {
    pub fn load_config(&self) -> Result<Config> {
        Config::load_for(self.config.as_deref(), &self.paths)
    }

    pub fn request<'a>(&'a self, config: &'a Config) -> Request<'a> {
        Request {
            targets: &self.targets,
            namespace: self.namespace.as_deref(),
            values: &self.values,
            release_name: self.release_name.as_deref(),
            kube_version: self.kube_version.as_ref(),
            schemas: &self.schemas,
            remote: self.remote,
            verbose: self.verbose,
            ..Request::new(&self.paths, config)
        }
    }
}
