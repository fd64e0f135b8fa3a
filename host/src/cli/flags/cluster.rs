//! The flags that say which cluster to read.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::input::cluster::{ClusterRequest, Connection};

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
#[group(skip)]
pub struct ClusterFlags {
    /// Lay the manifests over a snapshot, or over files that describe a cluster
    #[arg(long, value_name = "PATH", conflicts_with = "cluster")]
    onto: Option<PathBuf>,
    /// Lay the manifests over a live cluster; with no PATH, audit the cluster itself
    #[arg(long)]
    cluster: bool,
    #[command(flatten)]
    connection: ConnectionFlags,
    /// Accept a cluster that could not be listed in full
    #[arg(long)]
    allow_partial: bool,
}

impl ClusterFlags {
    pub fn request(&self) -> Result<ClusterRequest> {
        let Self { onto, cluster, connection, allow_partial } = self;
        ensure!(
            *cluster || (connection.context.is_none() && connection.kubeconfig.is_none()),
            "--context and --kubeconfig need --cluster"
        );
        let live = cluster.then(|| connection.connection());
        Ok(ClusterRequest { onto: onto.clone(), live, allow_partial: *allow_partial })
    }
}

#[derive(clap::Args)]
pub struct ConnectionFlags {
    /// The kubeconfig context to use [default: the current one]
    #[arg(long, value_name = "NAME")]
    context: Option<String>,
    /// The kubeconfig file [default: $KUBECONFIG, ~/.kube/config, or the pod's service account]
    #[arg(long, value_name = "FILE")]
    kubeconfig: Option<PathBuf>,
}

impl ConnectionFlags {
    pub fn connection(&self) -> Connection {
        Connection { context: self.context.clone(), kubeconfig: self.kubeconfig.clone() }
    }
}
