//! Takes a snapshot of a live cluster.

use std::path::Path;

use anyhow::{Context, Result};

use super::demand::{self, Reach};
use super::live::{Connection, Server};
use super::{gaps, snapshot};
use crate::atomic_file;
use crate::config::Config;

/// What went into a new snapshot.
pub struct Saved {
    pub objects: usize,
    /// A sentence for each reason why some kinds are not in it.
    pub gaps: Vec<String>,
}

/// Saves a cluster, or one namespace and the cluster-scoped objects. Unless all goes well, `path`
/// is left as it was.
pub fn save_snapshot(
    connection: &Connection,
    namespace: Option<&str>,
    config: &Config,
    path: &Path,
    progress: &dyn Fn(&str),
) -> Result<Saved> {
    demand::require_namespace_name(namespace)?;
    let reach = namespace.map_or(Reach::Cluster, |name| Reach::Only(name.into()));
    let server = Server::connect(connection, config.limits.cluster_timeout.0, progress)?;
    let wants = |group: &str, kind: &str| !demand::is_transient(group, kind);
    let inventory = server.inventory(wants, &reach, &config.limits.for_reading(), progress)?;
    inventory.require_something(namespace)?;

    let bytes = snapshot::encode(&inventory)?;
    // ConfigMaps and environment variables hold credentials more often than they should.
    atomic_file::write_private(path, &bytes)
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(Saved { objects: inventory.objects.len(), gaps: gaps::in_snapshot(&inventory.record) })
}
