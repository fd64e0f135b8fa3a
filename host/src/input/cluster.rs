//! Reads the cluster of a check: a live one, a snapshot, or files that describe one.
//!
//! A server and a snapshot both give an `inventory`. The rules' `demand` picks a `view` of it, and
//! `gaps` says what that view lacks.

mod bootstrap;
mod copies;
mod demand;
mod gaps;
mod inventory;
mod live;
mod origin;
mod snapshot;
mod view;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plimsoll_manifests::Limits;

use crate::atomic_file;
use crate::config::Config;
use demand::Reach;
pub use live::Connection;
use live::Server;
pub use origin::{Origin, Reading};

/// The flags of `check` that concern a cluster.
#[derive(Default, clap::Args)]
#[command(next_help_heading = "Cluster")]
#[group(skip)]
pub struct Options {
    /// Lay the manifests over a snapshot, or over files that describe a cluster
    #[arg(long, value_name = "PATH", conflicts_with = "cluster")]
    pub onto: Option<PathBuf>,
    /// Lay the manifests over a live cluster; with no PATH, audit the cluster itself
    #[arg(long)]
    cluster: bool,
    #[command(flatten)]
    connection: Connection,
    /// Accept a cluster that could not be listed in full
    #[arg(long)]
    allow_partial: bool,
}

impl Options {
    pub fn onto(path: Option<PathBuf>) -> Self {
        Self { onto: path, ..Self::default() }
    }
}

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
) -> Result<Saved> {
    check_namespace(namespace)?;
    let reach = namespace.map_or(Reach::Cluster, |name| Reach::Only(name.into()));
    let server = Server::connect(connection, config.limits.cluster_timeout.0)?;
    let wants = |group: &str, kind: &str| !demand::is_transient(group, kind);
    let inventory = server.inventory(wants, &reach, &config.limits.for_reading())?;
    inventory.require_something(namespace)?;

    let bytes = snapshot::encode(&inventory)?;
    // ConfigMaps and environment variables hold credentials more often than they should.
    atomic_file::write_private(path, &bytes)
        .map(drop)
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(Saved { objects: inventory.objects.len(), gaps: gaps::in_snapshot(&inventory.record) })
}

fn check_namespace(namespace: Option<&str>) -> Result<()> {
    let Some(name) = namespace else { return Ok(()) };
    ensure!(demand::is_namespace_name(name), "`{name}` is not the name of a namespace");
    Ok(())
}

fn check_count(objects: usize, limits: &Limits) -> Result<(), String> {
    if objects <= limits.objects {
        return Ok(());
    }
    Err(format!(
        "the cluster holds more than {} objects; to allow more, raise `objects` under [limits] in \
         plimsoll.toml",
        limits.objects
    ))
}
