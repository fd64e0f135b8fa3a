//! `plimsoll snapshot`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::ConnectionFlags;
use crate::config::Config;
use crate::input::cluster;
use crate::terminal::{self, Progress};

/// Save a cluster, for --onto or for an audit
#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Save only this namespace, and the cluster-scoped objects
    #[arg(short, long, value_name = "NS")]
    namespace: Option<String>,
    #[command(flatten)]
    connection: ConnectionFlags,
    /// The configuration file, for its limits [default: the nearest plimsoll.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<u8> {
    let Args { output, namespace, connection, config } = &args;
    let config = Config::load(config.as_deref())?;
    let (connection, progress) = (connection.connection(), Progress::default());
    let show = |message: &str| progress.set(message);
    let saved = cluster::save_snapshot(&connection, namespace.as_deref(), &config, output, &show)?;
    drop(progress);
    for gap in &saved.gaps {
        terminal::say(&format!("notice: {gap}; the snapshot records that"));
    }
    terminal::say(&format!("saved {} objects to {}", saved.objects, output.display()));
    Ok(0)
}
